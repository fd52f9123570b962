#include "core/hint.h"

#include "logic/explain.h"

namespace sudoku {

Hint hintFor(const Puzzle& position, const Grid& solution) {
  const std::span<const Digit> cells = position.givens.cells();
  Hint hint = {static_cast<int>(std::ranges::find(cells, kBlank) - cells.begin()), {}};
  if (!position.isClassic9x9()) return hint;
  hint.steps = logic::explain(position.givens, solution, logic::Until::kNextPlacement);
  if (const auto& placement = hint.steps.back().placement) hint.cell = placement->cell;
  return hint;
}

}  // namespace sudoku
