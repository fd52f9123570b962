#pragma once

#include <string_view>

#include "grid/grid.h"

namespace sudoku {

// A short cut for the large collections: perhaps an id, a plain 9x9, perhaps its solution, and a
// remark. False, with the grid spoiled, for any line that needs a closer look.
bool readAnnotatedLine(std::string_view line, Grid& grid);

}  // namespace sudoku
