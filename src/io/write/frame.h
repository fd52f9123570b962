// A grid in a frame, for the `pretty` format and the prompt.
#pragma once

#include <functional>
#include <string>

#include "grid/shape.h"

namespace sudoku {

struct Frame {
  Shape shape;
  size_t cellWidth;
  bool isUnicode = false;
  size_t margin = 0;  // for the rows' numbers, if there is one

  // `drawCell` appends to `out` too, and fills a cell's width and the column after it.
  void drawRows(int count, const std::function<void(int cell)>& drawCell, std::string& out) const;
};

}  // namespace sudoku
