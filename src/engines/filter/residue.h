#pragma once

#include <cstdint>
#include <vector>

#include "grid/puzzle.h"

namespace sudoku {

// A digit that a cell may still take.
struct Candidate {
  uint16_t cell;
  Digit digit;

  int rank() const { return cell << 8 | digit; }
};

// What filtering leaves of a puzzle.
struct Residue {
  std::shared_ptr<const Rules> rules;
  Grid solved;
  std::vector<Candidate> open;  // of the blank cells, by rank
};

}  // namespace sudoku
