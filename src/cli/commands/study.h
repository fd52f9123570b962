// What explain and rate have in common: both need a 9x9 puzzle with exactly one solution.
#pragma once

#include <functional>

#include "cli/batch/reply.h"
#include "cli/options.h"

namespace sudoku {

// Appends one record. The answer has a solution only if the puzzle is fit to study; otherwise the
// cause has been reported, and its status stands in the record.
using Student = std::function<void(const Answer& answer, std::string& out)>;

// `frame` may give a separator for the records.
ExitCode runStudy(const Options& options, const Format* frame, const Student& study);

}  // namespace sudoku
