#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "grid/shape.h"

namespace sudoku {

// What a solution must satisfy: each unit holds every digit once.
class Rules {
 public:
  // Rows, columns and boxes, numbered as in Shape.
  static std::shared_ptr<const Rules> classic(Shape shape);

  // `cells` lists the cells of each unit in turn, as many to a unit as there are digits.
  Rules(Shape shape, std::vector<uint16_t> cells);

  int unitCount() const { return static_cast<int>(cells_.size()) / size_; }

  std::span<const uint16_t> cellsIn(int unit) const {
    return std::span(cells_).subspan(unit * size_, size_);
  }

  std::span<const uint16_t> unitsOf(int cell) const {
    return {units_.data() + starts_[cell], units_.data() + starts_[cell + 1]};
  }

 private:
  int size_;
  std::vector<uint16_t> cells_;
  std::vector<uint16_t> units_;  // those of each cell in turn
  std::vector<int> starts_;      // where each cell's begin in units_
};

}  // namespace sudoku
