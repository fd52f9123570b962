// One textbook search, split among threads.
#pragma once

#include "engines/engine.h"

namespace sudoku {

// Gives what `engine.solve` gives: the same first solution, number of solutions and counts of
// effort. The engine must walk the textbook's tree, and the givens must not clash. It throws
// std::system_error if it can start no thread.
Outcome splitSearch(const Engine& engine, const Puzzle& puzzle, Goal goal, const Stop& stop,
                    int threads);

}  // namespace sudoku
