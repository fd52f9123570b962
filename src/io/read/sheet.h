// A spreadsheet's table, a cell a field. It cannot tell an empty outer row or column of the grid
// from a margin, and it leaves out those that come last.
#pragma once

#include <utility>

#include "io/read/row.h"

namespace sudoku {

constexpr bool isCommonSize(int size) {
  return size == 4 || size == 6 || size == 9 || size == 12 || size == 16 || size == 25 ||
         size == 36;
}

// The first column that is not empty, and the one after the last. The rows are all of one width.
std::pair<int, int> spanOfColumns(RowList rows, Split split);

// The size of the grid in a table of this width.
int sizeOfSheet(RowList rows, int width, const ReadOptions& options);

// What lies around the rows that are taken for a grid.
struct Surroundings {
  bool hasMarginAbove = false;
  bool endsTable = false;
};

// Where the grid's first cell may be. It overhangs if its last row or column is not in the table.
struct Corner {
  int row = 0;
  int column = 0;
  bool isLikely = true;
};

// `rows` are as many as the grid has.
std::vector<Corner> possibleCorners(RowList rows, Surroundings around, const ReadOptions& options);

}  // namespace sudoku
