#include "rules/rule.h"

#include "grid/names.h"

namespace sudoku {

std::string Statement::name() const {
  if (cells.empty()) return formatted("the rule {}", clue.rule->name);
  return formatted("the {} {}", clue.rule->part, cellName(shape, cells[0]));
}

Pair Statement::pair(int first, int second, const std::function<bool(int, int)>& goTogether) const {
  Pair pair = {first, second, {}};
  for (int digit = 1; digit <= size; ++digit) {
    for (int other = 1; other <= size; ++other)
      pair.partners[digit - 1] |= (goTogether(digit, other) ? 1 : 0) << (other - 1);
  }
  return pair;
}

Allowed Statement::allowed(int cell, const std::function<bool(int)>& isAllowed) const {
  Allowed allowed = {cell, 0};
  for (int digit = 1; digit <= size; ++digit)
    allowed.digits |= (isAllowed(digit) ? 1 : 0) << (digit - 1);
  return allowed;
}

std::vector<std::pair<int, int>> Statement::cellsApart(int down, int across) const {
  std::vector<std::pair<int, int>> pairs;
  for (int cell = 0; cell < (size - down) * size; ++cell) {
    const int column = shape.columnOf(cell);
    if (column + across < size) pairs.emplace_back(cell, cell + down * size + across);
    if (down > 0 && across > 0 && column >= across)
      pairs.emplace_back(cell, cell + down * size - across);
  }
  return pairs;
}

std::vector<std::pair<int, int>> Statement::neighbours() const {
  std::vector<std::pair<int, int>> pairs = cellsApart(0, 1);
  std::ranges::copy(cellsApart(1, 0), std::back_inserter(pairs));
  return pairs;
}

bool Statement::isMarked(const Rule& rule, int one, int other) const {
  return std::ranges::any_of(variant.clues, [&](const Clue& mark) {
    return mark.rule == &rule && std::ranges::is_permutation(mark.cells, std::array{one, other});
  });
}

bool Statement::alongTheLine(const Grid& answer, const std::function<bool(int, int)>& holds) const {
  const std::vector<int> digits = digitsIn(answer);
  return std::ranges::adjacent_find(digits, std::not_fn(holds)) == digits.end();
}

bool Statement::forAllApart(int rows, int columns,
                            const std::function<bool(int, int)>& holds) const {
  for (int one = 0; one < size * size; ++one) {
    for (const auto& [down, right] :
         {std::pair(rows, columns), {rows, -columns}, {columns, rows}, {columns, -rows}}) {
      const int row = one / size + down;
      const int column = one % size + right;
      if (row < size && column >= 0 && column < size && !holds(one, row * size + column))
        return false;
    }
  }
  return true;
}

bool Statement::differInGroups(const Grid& answer,
                               const std::function<int(int, int)>& groupOf) const {
  std::vector<bool> seen(size * (size + 1));
  for (int cell = 0; cell < size * size; ++cell) {
    const int group = groupOf(cell / size, cell % size);
    if (group < 0) continue;
    if (seen[group * (size + 1) + answer[cell]]) return false;
    seen[group * (size + 1) + answer[cell]] = true;
  }
  return true;
}

std::vector<int> Statement::digitsIn(const Grid& answer) const {
  std::vector<int> digits(cells.size());
  std::ranges::transform(cells, digits.begin(), [&](int cell) { return answer[cell]; });
  return digits;
}

std::string faultUnlessNeighbours(const Statement& it) {
  const auto [first, second] = std::minmax(it.cells[0], it.cells[1]);
  if (second == first + it.size || (second == first + 1 && second % it.size != 0)) return "";
  return formatted("{} must stand between two cells that share a side", it.name());
}

std::string faultUnlessDigits(const Statement& it) {
  const auto [lowest, highest] = std::ranges::minmax(it.clue.numbers);
  return lowest >= 1 && highest <= it.size
             ? ""
             : formatted("{} must have digits from 1 to {}", it.name(), it.size);
}

}  // namespace sudoku
