#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/shape.h"

namespace sudoku {

// 1 to the grid's size, or kBlank.
using Digit = uint8_t;
constexpr Digit kBlank = 0;

// Where a digit stands in a bit set or a table. A Digit itself never counts from 0.
constexpr int indexOf(Digit digit) {
  return digit - 1;
}
constexpr Digit digitAt(int index) {
  return static_cast<Digit>(index + 1);
}

// Cells: givens, a solution, or anything between. Up to 9x9 it never allocates, since a batch goes
// through millions a second.
class Grid {
 public:
  Grid() = default;
  explicit Grid(Shape shape) { reshape(shape); }

  // Reuses this grid for another shape. The caller then overwrites every cell.
  void reshape(Shape shape) {
    shape_ = shape;
    if (!isSmall()) large_.resize(shape.cellCount());
  }

  Shape shape() const { return shape_; }
  int size() const { return shape_.size(); }
  int cellCount() const { return shape_.cellCount(); }

  std::span<Digit> cells() {
    return {isSmall() ? small_.data() : large_.data(), static_cast<size_t>(cellCount())};
  }
  std::span<const Digit> cells() const {
    return {isSmall() ? small_.data() : large_.data(), static_cast<size_t>(cellCount())};
  }
  Digit& operator[](int cell) { return cells()[cell]; }
  Digit operator[](int cell) const { return cells()[cell]; }

  int filledCount() const {
    return cellCount() - static_cast<int>(std::ranges::count(cells(), kBlank));
  }

  bool operator==(const Grid& other) const {
    return shape_ == other.shape_ && std::ranges::equal(cells(), other.cells());
  }

 private:
  bool isSmall() const { return size() <= kClassic.size(); }

  Shape shape_;
  std::array<Digit, kClassic.cellCount()> small_{};
  std::vector<Digit> large_;
};

}  // namespace sudoku
