#pragma once

#include "engines/engine.h"
#include "engines/sat/sat_problem.h"

namespace sudoku {

constexpr std::string_view kSatName = "sat";

// Filters by matching, and gives what is left to CaDiCaL. Its effort is conflicts, counted as both
// guesses and backtracks. It knows no order, so it is never asked for the first solution.
Outcome solveSat(const Puzzle& puzzle, Goal goal, const Stop& stop);

// The part after the filter. The residue must have an open cell.
Outcome searchBySat(Residue residue, Goal goal, const Stop& stop, SatProblem::Pause pause = {});

}  // namespace sudoku
