#include "core/hint.h"

#include "logic/explain.h"

namespace sudoku {

Hint hintFor(const Grid& position, const Grid& solution) {
  const std::span<const Digit> cells = position.cells();
  Hint hint = {static_cast<int>(std::ranges::find(cells, kBlank) - cells.begin()), {}};
  if (position.shape() != kClassic) return hint;
  hint.steps = logic::explain(position, solution, logic::Until::kNextPlacement);
  if (const auto& placement = hint.steps.back().placement) hint.cell = placement->cell;
  return hint;
}

}  // namespace sudoku
