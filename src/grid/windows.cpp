#include "grid/windows.h"

#include "rules/rule.h"

namespace sudoku {

std::vector<std::vector<int>> unitsWithImplied(const Rules& rules) {
  std::vector<std::vector<int>> units;
  for (int unit = 0; unit < rules.unitCount(); ++unit) {
    const Clue* clue = rules.clueOfUnit(unit);
    if (!clue || clue->rule != &kWindoku)
      units.emplace_back(rules.cellsIn(unit).begin(), rules.cellsIn(unit).end());
  }
  if (!rules.variant().has(kWindoku)) return units;
  const Shape shape = rules.shape();
  const size_t first = units.size();
  units.resize(first + shape.size());
  for (int cell = 0; cell < shape.cellCount(); ++cell)
    units[first + windowGroupOf(shape, cell)].push_back(cell);
  return units;
}

}  // namespace sudoku
