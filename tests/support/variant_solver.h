// The model for X, windoku, jigsaws and killers: plain backtracking that asks the rules afresh at
// each step.
#pragma once

#include <vector>

#include "grid/puzzle.h"

namespace sudoku::test {

// In order, up to `limit`.
std::vector<Grid> listSolutions(const Puzzle& puzzle, size_t limit);

}  // namespace sudoku::test
