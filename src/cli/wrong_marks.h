#pragma once

#include <string>

#include "grid/puzzle.h"

namespace sudoku {

// For a puzzle with no solution: "there is a wrong entry in r1c1", or the like. Empty if it has no
// pencil marks, or no cell of them can be blamed.
std::string describeWrongMarks(const Puzzle& puzzle);

}  // namespace sudoku
