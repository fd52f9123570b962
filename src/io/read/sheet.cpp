#include "io/read/sheet.h"

#include <algorithm>

namespace sudoku {

std::pair<int, int> spanOfColumns(RowList rows, Split split) {
  int first = kMaxSize + 2;
  int end = 0;
  for (const Row* row : rows) {
    for (int column = 0; column < std::ssize(row->splits[split]); ++column) {
      if (row->splits[split][column] == kEmptyCell) continue;
      first = std::min(first, column);
      end = std::max(end, column + 1);
    }
  }
  return {std::min(first, end), end};
}

int sizeOfSheet(RowList rows, int width, const ReadOptions& options) {
  const auto [first, end] = spanOfColumns(rows, kFields);
  const int extent = end - first;
  if (options.size() > 0)
    return extent <= options.size() && width >= options.size() ? options.size() : width;
  int highest = 0;
  for (const Row* row : rows) {
    for (const Cell cell : row->splits[kFields]) highest = std::max(highest, usualValue(cell));
  }
  // The grid is at least as large as the columns in use and as its highest digit. Beyond that the
  // table may have margins, so the common sizes are preferred, and 9 most of all.
  const int least = std::max(extent, highest);
  if (extent == 6 && highest == 6 && first > 0 && end == width) return 6;
  if (width == 9 || (least <= 9 && (width == 10 || (least > 6 && width > 9)))) return 9;
  if (width == 8 && highest == 9) return 9;
  if (isCommonSize(least) && std::min(extent, highest) + 1 >= least && least <= width) return least;
  return extent < width && !usualShape(width) ? width - 1 : width;
}

std::vector<Corner> possibleCorners(RowList rows, Surroundings around, const ReadOptions& options) {
  const int size = static_cast<int>(rows.size());
  const int spare = static_cast<int>(rows[0]->splits[kFields].size()) - size;
  const auto [first, end] = spanOfColumns(rows, kFields);
  const int leftmost = std::max(0, end - size);
  const int rightmost = std::min(first, spare);
  if (leftmost > first) return {};
  if (spare >= 0 && (options.form == Form::kGrid || options.form == Form::kSheet || end == 0)) {
    return {{0, options.form == Form::kGrid ? leftmost : rightmost}};
  }
  // A table of just the grid's size is taken as it is, and one that ends in an empty row or column
  // has lost none.
  const bool mayBeTrimmed =
      (spare != 0 || around.hasMarginAbove) && end == size + spare && rows.back()->filler == 0;
  std::vector<Corner> corners;
  for (int row = 0; row <= (rows[0]->filler != 0 && around.endsTable ? 1 : 0); ++row) {
    for (int column = leftmost; column <= std::min(first, spare + 1); ++column) {
      corners.push_back({row, column, mayBeTrimmed || (row == 0 && column <= spare)});
    }
  }
  return corners;
}

}  // namespace sudoku
