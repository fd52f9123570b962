#include "grid/clash.h"

namespace sudoku {
namespace {

std::optional<Clash> firstOf(const std::vector<Clash>& clashes) {
  if (clashes.empty()) return std::nullopt;
  return clashes.front();
}

}  // namespace

std::vector<Clash> findClashes(const Grid& grid, const Rules& rules) {
  constexpr int kUnseen = -1;
  const Constraints& constraints = rules.constraints();
  const int size = grid.size();
  std::vector<Clash> clashes;
  std::vector<int> firstCell((rules.unitCount() + constraints.size()) * size, kUnseen);
  const auto note = [&](int cell, int unit) {
    if (grid[cell] == kBlank) return;
    int& first = firstCell[unit * size + indexOf(grid[cell])];
    if (first == kUnseen) {
      first = cell;
    } else {
      clashes.push_back({first, cell, unit});
    }
  };
  for (int cell = 0; cell < grid.cellCount(); ++cell) {
    if (grid[cell] == kBlank) continue;
    for (const int unit : rules.unitsOf(cell)) note(cell, unit);
  }
  for (int index = 0; index < std::ssize(constraints); ++index) {
    const auto* different = std::get_if<Different>(&constraints[index]);
    for (const int cell : different ? std::span(different->cells) : std::span<const int>())
      note(cell, rules.unitCount() + index);
  }
  return clashes;
}

std::optional<Clash> firstClash(const Puzzle& puzzle) {
  return firstOf(findClashes(puzzle.givens, *puzzle.rules()));
}

std::optional<Clash> firstClash(const Grid& grid) {
  return firstOf(findClashes(grid, *Rules::of(grid.shape())));
}

}  // namespace sudoku
