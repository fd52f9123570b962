#pragma once

#include <vector>

#include "grid/puzzle.h"
#include "logic/step.h"

namespace sudoku {

struct Hint {
  int cell;                        // the one to fill next
  std::vector<logic::Step> steps;  // why; none unless the puzzle is a classic 9x9
};

// `position` has a blank and no wrong entry, and `solution` is its only one.
Hint hintFor(const Puzzle& position, const Grid& solution);

}  // namespace sudoku
