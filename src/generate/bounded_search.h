#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid.h"
#include "grid/rules.h"

namespace sudoku {

// Proves that a blank can hold only one digit, or gives up after a number of guesses. The engines
// give up by the clock, and may be tuned: neither must change the puzzles of a seed. For sizes up
// to 31.
class BoundedSearch {
 public:
  BoundedSearch(const Rules& rules, int mostGuesses);

  // True if no solution has another digit in this blank. False if one has, or if it gave up.
  bool provesForced(const Grid& givens, int cell, Digit digit);

 private:
  using Candidates = std::vector<uint32_t>;  // by cell

  bool refute(Candidates& candidates);
  bool propagate(Candidates& candidates);
  bool narrowUnit(std::span<const uint16_t> unit, Candidates& candidates, bool& changed) const;

  uint32_t allDigits_;
  int mostGuesses_;
  int guessesLeft_ = 0;
  Rules rules_;
};

}  // namespace sudoku
