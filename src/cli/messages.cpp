#include "cli/messages.h"

#include <unistd.h>

#include "base/formatted.h"
#include "grid/names.h"
#include "io/output.h"
#include "rules/rule.h"

namespace sudoku {

std::string messageLine(std::string_view text) {
  return formatted("sudoku: {}\n", harmless(text));
}

void printMessage(std::string_view text) {
  writeToStandardError(messageLine(text));
}

void writeToStandardError(std::string_view text) {
  writeAll(STDERR_FILENO, text);
}

std::string describeClash(const Puzzle& puzzle, const Clash& clash, std::string_view symbols) {
  const Grid& grid = puzzle.givens;
  const Shape shape = grid.shape();
  return formatted("{} and {} are both {}, in {}", cellName(shape, clash.first),
                   cellName(shape, clash.second), digitName(grid[clash.first], symbols),
                   unitName(*puzzle.rules(), clash.unit));
}

std::string describeCageTotal(const Puzzle& puzzle) {
  const std::shared_ptr<const Rules> rules = puzzle.rules();
  int cells = 0;
  int total = 0;
  for (const Clue& clue : rules->variant().clues) {
    if (clue.rule != &kCage || clue.numbers.empty()) continue;
    cells += static_cast<int>(clue.cells.size());
    total += clue.numbers[0];
  }
  const int whole = cells * (puzzle.givens.size() + 1) / 2;
  if (cells != puzzle.givens.cellCount() || total == whole) return "";
  return formatted("the cages add up to {}, but the digits of the grid to {}", total, whole);
}

std::string describeFailure(const Puzzle& puzzle, const Outcome& outcome,
                            std::string_view symbols) {
  if (outcome.ending == Ending::kInterrupted) return "interrupted";
  if (!outcome.isKnown()) return formatted("unknown: {}", describeLimit(outcome.ending));
  const auto clash = firstClash(puzzle);
  const std::string cause =
      clash ? describeClash(puzzle, *clash, symbols) : describeCageTotal(puzzle);
  return cause.empty() ? "no solution" : "no solution: " + cause;
}

std::string counted(uint64_t count, std::string_view one, std::string_view many) {
  return formatted("{} {}", count, count == 1 ? one : many);
}

}  // namespace sudoku
