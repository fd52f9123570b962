// What explain and rate have in common: both need a 9x9 puzzle with exactly one solution.
#pragma once

#include "cli/batch/search.h"

namespace sudoku {

// The answer of a proof, with its solution only if that is unique. Otherwise it reports the cause.
Answer answerToStudy(const Searched& searched, Reply& reply);

}  // namespace sudoku
