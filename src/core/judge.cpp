#include "core/judge.h"

#include <bitset>

#include "engines/textbook_board.h"
#include "rules/rule.h"

namespace sudoku {
namespace {

bool keepsLinesAndAreas(const Grid& answer, const Variant& variant) {
  const int size = answer.size();
  const int height = answer.shape().boxRows();
  const int width = answer.shape().boxColumns();
  std::vector<std::bitset<kMaxSize + 1>> seen(3 * size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int cell = row * size + column;
      const int area =
          variant.regions.empty() ? row / height * height + column / width : variant.regions[cell];
      for (const int group : {row, size + column, 2 * size + area}) {
        if (seen[group][answer[cell]]) return false;
        seen[group][answer[cell]] = true;
      }
    }
  }
  return true;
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
  const Variant& variant = rules->variant();
  return keepsLinesAndAreas(answer, variant) &&
         std::ranges::all_of(variant.clues, [&](const Clue& clue) {
           return clue.rule->keeps({clue, variant, answer.shape()}, answer);
         });
}

}  // namespace sudoku
