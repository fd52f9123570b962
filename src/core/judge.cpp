#include "core/judge.h"

#include <bitset>

#include "engines/textbook_board.h"

namespace sudoku {
namespace {

constexpr int kNoGroup = -1;

// `groupOf` takes a row and a column, and gives a number below the size.
bool differInEachGroup(const Grid& answer, const auto& groupOf) {
  const int size = answer.size();
  std::vector<std::bitset<kMaxSize + 1>> seen(size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int group = groupOf(row, column);
      if (group == kNoGroup) continue;
      if (seen[group][answer[row * size + column]]) return false;
      seen[group][answer[row * size + column]] = true;
    }
  }
  return true;
}

bool keepsUnits(const Grid& answer, const Variant& variant) {
  const int size = answer.size();
  const int height = answer.shape().boxRows();
  const int width = answer.shape().boxColumns();
  const auto area = [&](int row, int column) {
    return variant.regions.empty() ? row / height * height + column / width
                                   : variant.regions[row * size + column];
  };
  const auto falling = [](int row, int column) { return row == column ? 0 : kNoGroup; };
  const auto rising = [&](int row, int column) { return row + column == size - 1 ? 0 : kNoGroup; };
  const auto window = [&](int row, int column) {
    const int pitch = height + 1;
    return row % pitch == 0 || column % pitch == 0 ? kNoGroup
                                                   : row / pitch * height + column / pitch;
  };
  return differInEachGroup(answer, [](int row, int) { return row; }) &&
         differInEachGroup(answer, [](int, int column) { return column; }) &&
         differInEachGroup(answer, area) &&
         (!variant.hasDiagonals ||
          (differInEachGroup(answer, falling) && differInEachGroup(answer, rising))) &&
         (!variant.hasWindows || differInEachGroup(answer, window));
}

bool keepsCage(const Grid& answer, const Cage& cage) {
  std::bitset<kMaxSize + 1> seen;
  int sum = 0;
  for (const int cell : cage.cells) {
    seen[answer[cell]] = true;
    sum += answer[cell];
  }
  return sum == cage.sum && seen.count() == cage.cells.size();
}

}  // namespace

bool passesJudge(const Puzzle& puzzle, const Grid& answer) {
  if (puzzle.isPlain()) return isSolutionOf(puzzle.givens, answer);
  if (answer.shape() != puzzle.shape()) return false;
  for (int cell = 0; cell < answer.cellCount(); ++cell) {
    const int digit = answer[cell];
    if (digit < 1 || digit > answer.size()) return false;
    if (puzzle.givens[cell] != kBlank && puzzle.givens[cell] != digit) return false;
    if (puzzle.marks && ((*puzzle.marks)[cell] >> (digit - 1) & 1) == 0) return false;
  }
  const std::shared_ptr<const Rules> rules = puzzle.rules();
  return keepsUnits(answer, rules->variant()) &&
         std::ranges::all_of(rules->variant().cages,
                             [&](const Cage& cage) { return keepsCage(answer, cage); });
}

}  // namespace sudoku
