#include "grid/rules.h"

#include <cassert>
#include <numeric>

namespace sudoku {

std::shared_ptr<const Rules> Rules::classic(Shape shape) {
  // The puzzles of a file are mostly of one shape, and a small one is solved sooner than this is
  // made.
  thread_local std::pair<Shape, std::shared_ptr<const Rules>> latest;
  if (latest.second && latest.first == shape) return latest.second;
  std::vector<uint16_t> cells;
  for (int unit = 0; unit < shape.unitCount(); ++unit) {
    for (int place = 0; place < shape.size(); ++place) cells.push_back(shape.cellIn(unit, place));
  }
  latest = {shape, std::make_shared<const Rules>(shape, std::move(cells))};
  return latest.second;
}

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
