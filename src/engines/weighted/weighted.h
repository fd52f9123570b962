// The engine for every kind of constraint, up to 16x16. It guesses where conflicts have been.
#pragma once

#include "engines/engine.h"

namespace sudoku {

Outcome solveWeighted(const Puzzle& puzzle, Goal goal, const Stop& stop);

}  // namespace sudoku
