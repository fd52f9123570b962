#pragma once

#include <optional>
#include <vector>

#include "grid/grid.h"

namespace sudoku {

// Two cells of one unit that hold the same digit.
struct Clash {
  int first;
  int second;
  int unit;
};

// Every repeat of a digit in a unit, paired with the digit's first cell there.
std::vector<Clash> findClashes(const Grid& grid);

std::optional<Clash> firstClash(const Grid& grid);

}  // namespace sudoku
