#pragma once

#include "engines/engine.h"

namespace sudoku {

// Gives the cases of a puzzle to CaDiCaL, side by side. The likeliest that has a solution wins.
Outcome raceCases(const Puzzle& puzzle, const Stop& stop, const Crew& crew);

}  // namespace sudoku
