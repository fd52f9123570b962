// What the rows of a grid agree on.
#pragma once

#include "io/read/row.h"

namespace sudoku {

struct Vote {
  Split split = kWritten;
  int width = 0;         // of a row as it is written
  int size = 0;          // of the grid, which lacks a row's label and a sheet's margins
  int labelColumn = -1;  // if the rows are numbered

  bool fits(const Row& row) const { return std::ssize(row.splits[split]) == width; }
};

// For a grid that starts with the first of these rows. `above` is the row before them, if any.
Vote takeVote(std::span<const Row> rows, const Row* above, const ReadOptions& options);

// Whether `next` follows `label`, as 4 does 3 and B does A.
bool isNextLabel(Cell label, Cell next);

// The number of columns if the row counts them from 0, 1 or A, perhaps after empty corners; else 0.
int columnsCounted(const Row& row);

}  // namespace sudoku
