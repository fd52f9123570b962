#pragma once

#include "engines/engine.h"

namespace sudoku {

// The textbook modules as an engine.
Outcome solveBrute(const Puzzle& puzzle, Goal goal, const Stop& stop);

}  // namespace sudoku
