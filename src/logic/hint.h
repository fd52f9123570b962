#pragma once

#include <string>
#include <vector>

#include "grid/grid.h"

namespace sudoku {

// The steps up to and including the next placement, a sentence each. The grid is 9x9, has exactly
// one solution and at least one blank.
std::vector<std::string> hintSentences(const Grid& grid);

}  // namespace sudoku
