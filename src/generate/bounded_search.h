#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generate/random.h"
#include "grid/grid.h"
#include "grid/rules.h"

namespace sudoku {

// A search that gives up after a number of guesses. The engines give up by the clock, and may be
// tuned: neither must change the puzzles of a seed. For sizes up to 31.
class BoundedSearch {
 public:
  BoundedSearch(const Rules& rules, int mostGuesses);

  // True if no solution has another digit in this blank. False if one has, or if it gave up.
  bool provesForced(const Grid& givens, int cell, Digit digit);

  // A full grid, found by guessing at random. Nothing if it gave up.
  std::optional<Grid> guessFullGrid(Random& random);

 private:
  using Candidates = std::vector<uint32_t>;  // by cell

  bool refute(Candidates& candidates);
  bool complete(Candidates& candidates, Random& random);
  bool propagate(Candidates& candidates);
  bool narrowUnit(std::span<const uint16_t> unit, Candidates& candidates, bool& changed) const;

  Shape shape_;
  uint32_t allDigits_;
  int mostGuesses_;
  int guessesLeft_ = 0;
  std::vector<std::vector<uint16_t>> units_;  // the cells of each
};

}  // namespace sudoku
