// What may have gone wrong in copying a puzzle that has no solution, or several.
#pragma once

#include <vector>

#include "engines/stop.h"
#include "grid/puzzle.h"

namespace sudoku {

// A small change that gives a puzzle a solution.
struct Repair {
  int cell;  // the given that it takes to be mistyped
  Grid mended;
  bool isUnique;
};

template <typename Item>
struct Findings {
  std::vector<Item> items;
  bool isWhole = true;  // false if a limit cut the search short
};

// The repairs of one slip: a wrong digit, a digit too many, or two neighbours in a row exchanged.
// The likeliest come first: those that leave one solution, then those that leave the givens in the
// most symmetric pattern.
Findings<Repair> findRepairs(const Puzzle& puzzle, const Limits& limits);

// The cells that differ between the solutions, of which `solution` is one.
Findings<int> findOpenCells(const Puzzle& puzzle, const Grid& solution, const Limits& limits);

// The blanks that a half turn of the grid takes to a given. Most printed puzzles have none.
std::vector<int> gapsInSymmetry(const Grid& givens);

}  // namespace sudoku
