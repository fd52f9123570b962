#pragma once

#include "grid/puzzle.h"

namespace sudoku {

// The marks of a 9x9, if it has any, less the digits that its givens rule out. A given has its own.
Marks marksOf(const Puzzle& puzzle);

// The givens and the entries. A lone mark is an entry once the digit is gone from the cell's peers;
// until then it is a single that has yet to be seen.
Grid filledCells(const Puzzle& puzzle);

}  // namespace sudoku
