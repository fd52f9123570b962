#pragma once

#include "engines/engine.h"

namespace sudoku {

// The textbook search, step for step, with a mask of used digits per unit in place of its scans.
Outcome solveBitmask(const Puzzle& puzzle, Goal goal, const Stop& stop);

}  // namespace sudoku
