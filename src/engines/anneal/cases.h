#pragma once

#include <vector>

#include "engines/filter/residue.h"
#include "engines/stop.h"

namespace sudoku {

// Splits a puzzle of up to 64x64 into about `wanted` cases, or fewer at a limit. Each solution is
// in just one of them, and the case that is likeliest to hold one comes first.
std::vector<Residue> likelyCases(const Puzzle& puzzle, int wanted, const Stop& stop);

}  // namespace sudoku
