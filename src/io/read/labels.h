// The letters or numbers that some grids have along their top and down their side.
#pragma once

#include "io/read/row.h"

namespace sudoku {

// Whether the row counts up from 0, 1 or A, perhaps after an empty corner.
bool countsColumns(const Row& row);

// If the row is `width` cells after a label for row `index` (from 0), takes the label off.
bool takeRowLabel(Row& row, size_t width, int index);

// The number of columns that such a row counts.
size_t columnsCounted(const Row& row);

}  // namespace sudoku
