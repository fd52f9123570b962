// A jigsaw or a killer in a terminal. A 16x16 takes 71 columns.
#pragma once

#include <functional>
#include <string>

#include "grid/rules.h"

namespace sudoku::prompt {

// Whether a frame round the boxes would not show the puzzle.
bool needsWalls(const Rules& rules);

// `drawCell` gives three columns. With a margin, the rows and columns are numbered.
std::string drawWalls(const Rules& rules, size_t margin, bool isUnicode,
                      const std::function<std::string(int cell)>& drawCell);

}  // namespace sudoku::prompt
