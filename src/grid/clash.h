#pragma once

#include <optional>
#include <vector>

#include "grid/puzzle.h"

namespace sudoku {

// Two cells of one unit that hold the same digit. Other constraints count on from the rules' last
// unit.
struct Clash {
  int first;
  int second;
  int unit;
};

// Every repeat of a digit in a unit, a cage or the like, paired with the digit's first cell there.
std::vector<Clash> findClashes(const Grid& grid, const Rules& rules);

std::optional<Clash> firstClash(const Puzzle& puzzle);

// By the classic rules.
std::optional<Clash> firstClash(const Grid& grid);

}  // namespace sudoku
