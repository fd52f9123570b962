// The model that engines are tested against. It shares nothing with them but Grid.
#pragma once

#include <cstdint>
#include <optional>

#include "grid/grid.h"

namespace sudoku::test {

// Whether no other cell of the row, column or box holds `digit`.
bool fits(const Grid& grid, int cell, int digit);

// For sizes up to 63.
uint64_t countSolutions(const Grid& puzzle, uint64_t limit);
std::optional<Grid> firstSolution(const Grid& puzzle);
Grid fillAtRandom(Shape shape, uint64_t seed);

}  // namespace sudoku::test
