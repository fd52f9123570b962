#pragma once

#include <memory>
#include <utility>

#include "grid/grid.h"
#include "grid/rules.h"

namespace sudoku {

// A question: givens, and the rules to complete them by.
struct Puzzle {
  Puzzle() = default;
  explicit Puzzle(Grid givens, std::shared_ptr<const Rules> ownRules = nullptr)
      : ownRules(std::move(ownRules)), givens(std::move(givens)) {}

  Shape shape() const { return givens.shape(); }
  bool hasClassicRules() const { return !ownRules; }
  bool isClassic9x9() const { return hasClassicRules() && shape() == kClassic; }

  std::shared_ptr<const Rules> rules() const {
    return ownRules ? ownRules : Rules::classic(shape());
  }

  std::shared_ptr<const Rules>
      ownRules;  // null for the classic ones, which so cost a batch nothing
  Grid givens;
};

}  // namespace sudoku
