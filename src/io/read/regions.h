// A jigsaw's regions: a sign or a number for each cell, the same throughout a region.
#pragma once

#include "io/read/cells.h"

namespace sudoku {

// Whether the cells look like regions, right or wrong, and not like digits.
bool looksLikeRegions(std::span<const Cell> cells);

// The same where nothing else says so: they stand by themselves, and could be a grid that clashes.
bool looksLikeLoneRegions(std::span<const Cell> cells);

// Whether it is beyond doubt: they are of the right size, and each is in one piece.
bool areWholeRegions(std::span<const Cell> cells);

// The region of each cell, from 0, in the order of their first cells.
std::vector<int> numberRegions(std::span<const Cell> cells);

}  // namespace sudoku
