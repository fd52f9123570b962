// Random solutions, from which puzzles are made by taking givens away.
#pragma once

#include "generate/random.h"
#include "grid/puzzle.h"

namespace sudoku {

// For any shape. It starts from a regular pattern and makes many exchanges that keep the grid
// valid, so it needs no search and always ends.
Grid stirredGrid(Shape shape, Random& random);

// For any units that some grid can fill, by a search that guesses at random.
Grid guessedGrid(const Rules& rules, Random& random);

// A 9x9 grid with its three diagonal boxes filled at random. It always has solutions.
Grid diagonalBoxes(Random& random);

// The same grid with its digits, bands, stacks, rows and columns in a random order.
Grid relabelled(const Grid& full, Random& random);

}  // namespace sudoku
