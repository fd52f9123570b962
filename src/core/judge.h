#pragma once

#include "grid/puzzle.h"

namespace sudoku {

// Whether the answer is full and keeps the puzzle's givens, marks and rules. It shares no code with
// the engines, not even the lists of units.
bool passesJudge(const Puzzle& puzzle, const Grid& answer);

}  // namespace sudoku
