#pragma once

#include "engines/engine.h"

namespace sudoku {

constexpr std::string_view kSatName = "sat";

// Filters by matching, and gives what is left to CaDiCaL. Its effort is conflicts, counted as both
// guesses and backtracks. It knows no order, so it is never asked for the first solution.
Outcome solveSat(const Puzzle& puzzle, Goal goal, const Stop& stop);

}  // namespace sudoku
