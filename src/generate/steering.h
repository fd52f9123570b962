// Ways to meet a level in fewer attempts. They change which puzzles are tried, never the verdict.
#pragma once

#include "generate/random.h"
#include "grid/grid.h"
#include "logic/rate.h"

namespace sudoku {

// The cells to blank last, which so tend to stay.
logic::CellSet favouredCells(const logic::Level* level, const Grid& solution, Random& random);

// False if the puzzle is so unlikely to have the level that a new one is cheaper than the test.
bool isPromising(const logic::Level& level, const Grid& puzzle);

}  // namespace sudoku
