// Why each claim of a chain follows from those before it.
#pragma once

#include "logic/step.h"

namespace sudoku::logic {

struct Link {
  static constexpr int kInCell = -1;

  Claim claim;
  // Where it follows. A digit is ruled out by one that is in the same cell or unit; it is placed as
  // the last candidate of its cell, or in its last place in a unit.
  int unit = kInCell;
  std::vector<int> causes = {};  // places in the chain; none for the assumption
};

// Leaves out the claims that neither the last one needs, nor an earlier one that it contradicts.
// `causes` then count in the shortened chain.
std::vector<Link> linksOf(const Chain& chain, const Board& board);

}  // namespace sudoku::logic
