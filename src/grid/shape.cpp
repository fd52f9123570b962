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

std::string cellName(Shape shape, int cell) {
  std::string name = "r";
  name += std::to_string(shape.rowOf(cell) + 1);
  name += 'c';
  return name + std::to_string(shape.columnOf(cell) + 1);
}

std::string unitName(Shape shape, int unit) {
  constexpr std::array kKinds = {"row ", "column ", "box "};
  return std::string(kKinds[unit / shape.size()]).append(std::to_string(unit % shape.size() + 1));
}

}  // namespace sudoku
