#include "grid/rules.h"

#include <cassert>
#include <numeric>

namespace sudoku {
namespace {

std::vector<uint16_t> classicUnits(Shape shape) {
  std::vector<uint16_t> cells;
  cells.reserve(shape.unitCount() * shape.size());
  for (int unit = 0; unit < shape.unitCount(); ++unit) {
    for (int place = 0; place < shape.size(); ++place) cells.push_back(shape.cellIn(unit, place));
  }
  return cells;
}

}  // namespace

Rules::Rules(Shape shape) : Rules(shape, classicUnits(shape)) {}

// A counting sort: starts_ first holds where each cell's units end, and is filled back from there.
Rules::Rules(Shape shape, std::vector<uint16_t> cells)
    : size_(shape.size()),
      cells_(std::move(cells)),
      units_(cells_.size()),
      starts_(shape.cellCount() + 1) {
  assert(cells_.size() % size_ == 0);
  for (const int cell : cells_) ++starts_[cell];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (int unit = unitCount() - 1; unit >= 0; --unit) {
    for (const int cell : cellsIn(unit)) units_[--starts_[cell]] = unit;
  }
}

}  // namespace sudoku
