#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "grid/constraint.h"
#include "grid/variant.h"

namespace sudoku {

// What a solution must satisfy: each unit holds every digit once, and each other constraint holds.
// The units are rows, columns, and boxes or regions, numbered as in Shape; then those of the clues.
class Rules {
 public:
  // The variant must have no fault.
  static std::shared_ptr<const Rules> of(Shape shape, const Variant& variant = {});
  Rules(Shape shape, Variant variant);

  Shape shape() const { return shape_; }
  const Variant& variant() const { return variant_; }
  int unitCount() const { return static_cast<int>(cells_.size()) / shape_.size(); }
  // Those that are no units.
  const Constraints& constraints() const { return constraints_; }

  // The clue that a constraint comes from; and that of a unit, or null.
  const Clue& clueOfConstraint(size_t index) const {
    return variant_.clues[constraintClues_[index]];
  }
  const Clue* clueOfUnit(int unit) const {
    return unit < shape_.unitCount() ? nullptr
                                     : &variant_.clues[unitClues_[unit - shape_.unitCount()]];
  }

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
  void expandClues();

  Shape shape_;
  Variant variant_;
  Constraints constraints_;
  std::vector<int> constraintClues_;
  std::vector<int> unitClues_;
  std::vector<uint16_t> cells_;  // those of each unit in turn
  std::vector<uint16_t> units_;  // those of each cell in turn
  std::vector<int> starts_;      // where each cell's begin in units_
};

}  // namespace sudoku
