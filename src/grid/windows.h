#pragma once

#include "grid/rules.h"

namespace sudoku {

// Windows imply more units. The rows through a line of windows hold each digit once more than those
// windows do, so the cells that the windows leave in these rows hold each digit once. The same goes
// for columns, and then for the cells that are left over. With the windows themselves that makes as
// many groups as there are boxes, and this is the number of the cell's.
constexpr int windowGroupOf(Shape shape, int cell) {
  const int side = shape.boxRows();
  const auto kindOf = [&](int line) {
    return line % (side + 1) == 0 ? side - 1 : line / (side + 1);
  };
  return kindOf(shape.rowOf(cell)) * side + kindOf(shape.columnOf(cell));
}

// The cells of each unit of the rules, with those groups in place of the windows.
std::vector<std::vector<int>> unitsWithImplied(const Rules& rules);

}  // namespace sudoku
