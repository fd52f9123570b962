// Ways to meet a level in fewer attempts. They change which puzzles are tried, never the verdict.
#pragma once

#include "generate/random.h"
#include "grid/grid.h"
#include "logic/rate.h"

namespace sudoku {

// The cells to blank last, which so tend to stay.
logic::CellSet favouredCells(const logic::Level* level, const Grid& solution, Random& random);

// True only if the puzzle has the level. One that is so unlikely to have it that a new attempt is
// cheaper than the test is refused untested.
bool isWorthKeeping(const Grid& puzzle, const logic::Level& level);

}  // namespace sudoku
