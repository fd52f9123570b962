#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "grid/variant.h"

namespace sudoku {

// What a solution must satisfy: each unit holds every digit once, and the variant's cages add up.
// The units are rows, columns, and boxes or regions, numbered as in Shape; then diagonals; then
// windows.
class Rules {
 public:
  // The variant must have no fault.
  static std::shared_ptr<const Rules> of(Shape shape, const Variant& variant = {});
  Rules(Shape shape, Variant variant);

  Shape shape() const { return shape_; }
  const Variant& variant() const { return variant_; }
  int unitCount() const { return static_cast<int>(cells_.size()) / shape_.size(); }
  int firstWindow() const { return shape_.unitCount() + (variant_.hasDiagonals ? 2 : 0); }

  // The cell's box or region.
  int areaOf(int cell) const {
    return variant_.regions.empty() ? shape_.boxOf(cell) : variant_.regions[cell];
  }

  std::span<const uint16_t> cellsIn(int unit) const {
    return std::span(cells_).subspan(unit * shape_.size(), shape_.size());
  }

  std::span<const uint16_t> unitsOf(int cell) const {
    return {units_.data() + starts_[cell], units_.data() + starts_[cell + 1]};
  }

 private:
  void listCells();

  Shape shape_;
  Variant variant_;
  std::vector<uint16_t> cells_;  // those of each unit in turn
  std::vector<uint16_t> units_;  // those of each cell in turn
  std::vector<int> starts_;      // where each cell's begin in units_
};

}  // namespace sudoku
