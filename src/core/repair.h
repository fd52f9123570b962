// What may have gone wrong in copying or setting a puzzle.
#pragma once

#include <optional>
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

// A clue without which a puzzle has a solution.
struct ClueRepair {
  size_t clue;                       // its index
  std::optional<Clue> changed = {};  // with another number, if one will do
  bool isUnique = false;
};

// The searches below share the time that `limits` allow.

// The repairs of one slip: a wrong digit, a digit too many, or two neighbours in a row exchanged.
// The likeliest come first: those that leave one solution, then those that leave the givens in the
// most symmetric pattern.
Findings<Repair> findRepairs(const Puzzle& puzzle, const Limits& limits);

// The same for the clues. Those that leave one solution come first, and changes before removals.
Findings<ClueRepair> findClueRepairs(const Puzzle& puzzle, const Limits& limits);

// Of a puzzle with one solution, the cells of the givens and the indexes of the clues that could
// each go.
Findings<int> findNeedlessGivens(const Puzzle& puzzle, const Limits& limits);
Findings<int> findNeedlessClues(const Puzzle& puzzle, const Limits& limits);

// For each cell, the digits that it has in some solution, of which `solution` is one.
Findings<std::vector<Digit>> findTrueCandidates(const Puzzle& puzzle, const Grid& solution,
                                                const Limits& limits);

// The cells that differ between the solutions, of which `solution` is one.
Findings<int> findOpenCells(const Puzzle& puzzle, const Grid& solution, const Limits& limits);

// The blanks that a half turn of the grid takes to a given. Most printed puzzles have none.
std::vector<int> gapsInSymmetry(const Grid& givens);

}  // namespace sudoku
