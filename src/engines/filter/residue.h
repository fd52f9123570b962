#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.h"

namespace sudoku {

// A digit, counted from 0, in a cell.
struct Candidate {
  uint16_t cell;
  uint8_t digit;

  int rank() const { return cell << 8 | digit; }
};

// What filtering leaves of a puzzle.
struct Residue {
  Grid solved;
  std::vector<Candidate> open;  // of the blank cells, by rank
};

}  // namespace sudoku
