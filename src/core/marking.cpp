#include "core/marking.h"

#include <cassert>

#include "engines/textbook_board.h"
#include "grid/clash.h"

namespace sudoku {
namespace {

// Changed givens, and entries that repeat a digit. A given is to blame only against another given.
std::set<int> cellsBreakingRules(const Grid& givens, const Grid& answer) {
  std::set<int> cells;
  const auto isGiven = [&](int cell) { return givens[cell] == answer[cell]; };
  for (int cell = 0; cell < givens.cellCount(); ++cell) {
    if (givens[cell] != kBlank && answer[cell] != kBlank && !isGiven(cell)) cells.insert(cell);
  }
  for (const Clash& clash : findClashes(answer)) {
    if (!isGiven(clash.first) || isGiven(clash.second)) cells.insert(clash.first);
    if (!isGiven(clash.second) || isGiven(clash.first)) cells.insert(clash.second);
  }
  return cells;
}

}  // namespace

std::set<int> wrongCells(const Grid& answer, const Grid& solution) {
  std::set<int> cells;
  for (int cell = 0; cell < answer.cellCount(); ++cell) {
    if (answer[cell] != kBlank && answer[cell] != solution[cell]) cells.insert(cell);
  }
  return cells;
}

Marking mark(const Puzzle& puzzle, const Grid& answer, const Solver& solver) {
  assert(puzzle.hasClassicRules() && puzzle.shape() == answer.shape());
  if (isSolutionOf(puzzle.givens, answer)) return {"correct"};
  const Outcome search = solver.run(puzzle, Goal::prove());
  if (!search.isKnown()) return {statusName(Status::kUnknown), {}, search};
  std::set<int> cells = search.status() == Status::kUnique
                            ? wrongCells(answer, search.solution)
                            : cellsBreakingRules(puzzle.givens, answer);
  if (!cells.empty()) return {"wrong", cells, search};
  for (int cell = 0; cell < answer.cellCount(); ++cell) {
    if (answer[cell] == kBlank) cells.insert(cell);
  }
  return {"incomplete", cells, search};
}

}  // namespace sudoku
