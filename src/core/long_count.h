// One count, shared among threads.
#pragma once

#include <functional>

#include "grid/outcome.h"
#include "grid/puzzle.h"

namespace sudoku {

// Counts one case up to a limit. Several threads call it at once.
using CountCase = std::function<Outcome(const Puzzle& puzzle, uint64_t limit)>;

// Splits the puzzle into cases that do not overlap, and adds up their counts. The number and the
// ending are those that one call of `count` would give.
Outcome countOnThreads(const Puzzle& puzzle, uint64_t limit, int threads, const CountCase& count);

}  // namespace sudoku
