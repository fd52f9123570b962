#pragma once

#include "engines/engine.h"

namespace sudoku {

// Searches in the textbook's order, but filters every unit by matching after each placement. That
// removes only impossible digits, so the first solution found is still the first in order. When it
// thrashes all the same, it takes advice from CaDiCaL.
Outcome solveOrdered(const Grid& puzzle, Goal goal, const Stop& stop);

// The same, but it ends as kStalled at the first sign of trouble.
Outcome tryOrdered(const Grid& puzzle, Goal goal, const Stop& stop);

}  // namespace sudoku
