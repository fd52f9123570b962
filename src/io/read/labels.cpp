#include "io/read/labels.h"

namespace sudoku {
namespace {

bool isLabel(Cell cell, int index) {
  if (isLetter(cell)) return toUpper(cell) == 'A' + index;
  return (isDigit(cell) || cell >= kNumber) &&
         (numberIn(cell) == index || numberIn(cell) == index + 1);
}

std::span<const Cell> afterCorner(const Row& row) {
  const std::span<const Cell> cells = row.likeliest();
  return cells.subspan(cells.front() == kEmptyCell ? 1 : 0);
}

}  // namespace

bool countsColumns(const Row& row) {
  const std::span<const Cell> cells = afterCorner(row);
  for (int at = 0; at < std::ssize(cells); ++at) {
    if (!isLabel(cells[at], at)) return false;
    if (at > 0 && !isLetter(cells[at]) && numberIn(cells[at]) != numberIn(cells[at - 1]) + 1)
      return false;
  }
  return cells.size() >= 4;
}

size_t columnsCounted(const Row& row) {
  return afterCorner(row).size();
}

bool takeRowLabel(Row& row, size_t width, int index) {
  bool found = false;
  for (Cells& cells : row.splits) {
    if (cells.size() != width + 1 || !isLabel(cells.front(), index)) continue;
    cells.erase(cells.begin());
    found = true;
  }
  return found;
}

}  // namespace sudoku
