#pragma once

#include <vector>

#include "grid/grid.h"

namespace sudoku {

// Each solution after the first in order first differs from it at some blank, by a higher digit.
// Those cases are puzzles of their own, and do not overlap. They are pushed so that the earliest in
// order, which is also the fullest, ends up on top.
void pushLaterCases(Grid givens, const Grid& solution, std::vector<Grid>& cases);

}  // namespace sudoku
