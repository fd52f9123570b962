#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.h"

namespace sudoku {

// A digit, counted from 0, in a cell.
struct Candidate {
  uint16_t cell;
  uint8_t digit;

  auto operator<=>(const Candidate&) const = default;
};

// What filtering leaves of a puzzle.
struct Residue {
  Grid solved;
  std::vector<Candidate> open;  // of the blank cells, in order
};

}  // namespace sudoku
