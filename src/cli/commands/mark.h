#pragma once

#include "cli/exit_code.h"
#include "cli/options.h"

namespace sudoku {

// `sudoku check FILE ANSWER`: marks each grid of ANSWER against the puzzle at its place in FILE.
ExitCode markAnswers(const Options& options);

}  // namespace sudoku
