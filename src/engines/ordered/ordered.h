#pragma once

#include "engines/engine.h"

namespace sudoku {

// Searches in the textbook's order, but filters every unit by matching after each placement. That
// removes only impossible digits, so the first solution found is still the first in order. When it
// thrashes all the same, CaDiCaL tells it how far to jump back.
Outcome solveOrdered(const Puzzle& puzzle, Goal goal, const Stop& stop);

}  // namespace sudoku
