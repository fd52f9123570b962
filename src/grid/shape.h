// The geometry of a grid. Cells are numbered in reading order from 0. A unit is a row, a column or
// a box; units are numbered rows first, then columns, then boxes.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace sudoku {

constexpr int kMaxSize = 144;

class Shape {
 public:
  constexpr Shape() = default;
  constexpr Shape(int boxRows, int boxColumns)
      : boxRows_(static_cast<uint8_t>(boxRows)), boxColumns_(static_cast<uint8_t>(boxColumns)) {}

  constexpr int boxRows() const { return boxRows_; }
  constexpr int boxColumns() const { return boxColumns_; }
  constexpr int size() const { return boxRows_ * boxColumns_; }
  constexpr int cellCount() const { return size() * size(); }
  constexpr int unitCount() const { return 3 * size(); }

  constexpr int cellAt(int row, int column) const { return row * size() + column; }
  constexpr int rowOf(int cell) const { return cell / size(); }
  constexpr int columnOf(int cell) const { return cell % size(); }
  constexpr int boxOf(int cell) const {
    return rowOf(cell) / boxRows_ * boxRows_ + columnOf(cell) / boxColumns_;
  }

  constexpr std::array<int, 3> unitsOf(int cell) const {
    return {rowOf(cell), size() + columnOf(cell), 2 * size() + boxOf(cell)};
  }

  // The cell at `place` of a unit, counted in reading order.
  constexpr int cellIn(int unit, int place) const {
    const int index = unit % size();
    if (unit < size()) return cellAt(index, place);
    if (unit < 2 * size()) return cellAt(place, index);
    return cellAt(index / boxRows_ * boxRows_ + place / boxColumns_,
                  index % boxRows_ * boxColumns_ + place % boxColumns_);
  }

  constexpr bool operator==(const Shape&) const = default;

 private:
  uint8_t boxRows_ = 3;
  uint8_t boxColumns_ = 3;
};

constexpr Shape kClassic{3, 3};

// The squarest boxes for a size, wider than tall (6 gives 2x3). None for primes or past kMaxSize.
std::optional<Shape> usualShape(int size);

inline bool hasUsualBoxes(Shape shape) {
  return shape == kClassic || usualShape(shape.size()) == shape;
}

}  // namespace sudoku
