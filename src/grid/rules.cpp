#include "grid/rules.h"

#include <numeric>

#include "rules/rule.h"

namespace sudoku {

std::shared_ptr<const Rules> Rules::of(Shape shape, const Variant& variant) {
  // The puzzles of a file mostly have the same rules, and a small one is solved sooner than they
  // are made.
  thread_local std::array<std::shared_ptr<const Rules>, 2> latest;
  std::shared_ptr<const Rules>& rules = latest[variant.isClassic() ? 0 : 1];
  if (!rules || rules->shape_ != shape || rules->variant_ != variant) {
    rules = std::make_shared<const Rules>(shape, variant);
  }
  return rules;
}

// A counting sort: starts_ first holds where each cell's units end, and is filled back from there.
Rules::Rules(Shape shape, Variant variant)
    : shape_(shape), variant_(std::move(variant)), starts_(shape.cellCount() + 1) {
  listCells();
  expandClues();
  units_.resize(cells_.size());
  for (const int cell : cells_) ++starts_[cell];
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (int unit = unitCount() - 1; unit >= 0; --unit) {
    for (const int cell : cellsIn(unit)) units_[--starts_[cell]] = unit;
  }
}

void Rules::listCells() {
  const int size = shape_.size();
  cells_.resize(shape_.unitCount() * size);
  std::vector<int> filled(size);
  for (int row = 0, cell = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column, ++cell) {
      const int area = areaOf(cell);
      cells_[cell] = cells_[(size + column) * size + row] = cell;
      cells_[(2 * size + area) * size + filled[area]++] = cell;
    }
  }
}

void Rules::expandClues() {
  for (int index = 0; index < std::ssize(variant_.clues); ++index) {
    const Clue& clue = variant_.clues[index];
    Constraints own;
    clue.rule->expand({clue, variant_, shape_}, own);
    for (Constraint& constraint : own) {
      const auto* different = std::get_if<Different>(&constraint);
      const bool isUnit = different && std::ssize(different->cells) == shape_.size();
      (isUnit ? unitClues_ : constraintClues_).push_back(index);
      if (isUnit) {
        cells_.insert(cells_.end(), different->cells.begin(), different->cells.end());
      } else {
        constraints_.push_back(std::move(constraint));
      }
    }
  }
}

}  // namespace sudoku
