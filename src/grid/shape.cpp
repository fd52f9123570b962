#include "grid/shape.h"

namespace sudoku {

std::optional<Shape> usualShape(int size) {
  if (size == 1) return Shape(1, 1);
  if (size > kMaxSize) return std::nullopt;
  std::optional<Shape> squarest;
  for (int rows = 2; rows * rows <= size; ++rows) {
    if (size % rows == 0) squarest = Shape(rows, size / rows);
  }
  return squarest;
}

}  // namespace sudoku
