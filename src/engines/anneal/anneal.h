#pragma once

#include "engines/engine.h"

namespace sudoku {

constexpr std::string_view kAnnealName = "anneal";

// Filters by matching, and anneals what is left. It finds one solution or stalls, and says that
// there is none only if the filter proves it.
Outcome solveAnneal(const Puzzle& puzzle, Goal goal, const Stop& stop, const Crew& crew);

// The same, in turns with `sat`, which is complete. The outcome names the one that settled it.
Outcome solveAnnealWithSat(const Puzzle& puzzle, Goal goal, const Stop& stop, const Crew& crew);

}  // namespace sudoku
