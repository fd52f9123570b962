#include "grid/clash.h"

namespace sudoku {

std::vector<Clash> findClashes(const Grid& grid) {
  constexpr int kUnseen = -1;
  const Shape shape = grid.shape();
  const int size = shape.size();
  std::vector<Clash> clashes;
  std::vector<int> firstCell(shape.unitCount() * size, kUnseen);
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    if (grid[cell] == kBlank) continue;
    for (const int unit : shape.unitsOf(cell)) {
      int& first = firstCell[unit * size + indexOf(grid[cell])];
      if (first == kUnseen) {
        first = cell;
      } else {
        clashes.push_back({first, cell, unit});
      }
    }
  }
  return clashes;
}

std::optional<Clash> firstClash(const Grid& grid) {
  const std::vector<Clash> clashes = findClashes(grid);
  if (clashes.empty()) return std::nullopt;
  return clashes.front();
}

}  // namespace sudoku
