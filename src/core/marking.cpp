#include "core/marking.h"

#include <cassert>

#include "core/judge.h"
#include "grid/clash.h"
#include "grid/marks.h"
#include "rules/rule.h"

namespace sudoku {
namespace {

// Those of a constraint that are all filled, and do not keep it. Clashes are found apart.
std::vector<int> cellsBreaking(const Rules& rules, size_t index, const Grid& answer) {
  const auto bitAt = [&](int cell) { return 1U << answer[cell] >> 1; };
  const auto ifWrong = [&](const std::vector<int>& cells, const auto& isRight) {
    const bool isFull =
        std::ranges::none_of(cells, [&](int cell) { return answer[cell] == kBlank; });
    return isFull && !isRight() ? cells : std::vector<int>();
  };
  const Clue& clue = rules.clueOfConstraint(index);
  return std::visit(
      Overloaded{[&](const Allowed& one) {
                   return ifWrong({one.cell}, [&] { return (one.digits & bitAt(one.cell)) != 0; });
                 },
                 [](const Different& /*different*/) { return std::vector<int>(); },
                 [&](const Pair& pair) {
                   return ifWrong({pair.first, pair.second}, [&] {
                     return (pair.partners[indexOf(answer[pair.first])] & bitAt(pair.second)) != 0;
                   });
                 },
                 [&](const auto& /*wholeClue*/) {
                   return ifWrong(clue.cells, [&] {
                     return clue.rule->keeps({clue, rules.variant(), rules.shape()}, answer);
                   });
                 }},
      rules.constraints()[index]);
}

// Changed givens, entries that are not among the marks or repeat a digit, and the cells of clues
// that are broken. A given is to blame for a clash only against another given.
std::set<int> cellsBreakingRules(const Puzzle& puzzle, const Grid& answer) {
  const Grid& givens = puzzle.givens;
  const std::shared_ptr<const Rules> rules = puzzle.rules();
  std::set<int> cells;
  const auto isGiven = [&](int cell) { return givens[cell] == answer[cell]; };
  for (int cell = 0; cell < givens.cellCount(); ++cell) {
    if (answer[cell] == kBlank) continue;
    const bool isRubbedOut =
        puzzle.marks && ((*puzzle.marks)[cell] >> indexOf(answer[cell]) & 1) == 0;
    if (isRubbedOut || (givens[cell] != kBlank && !isGiven(cell))) cells.insert(cell);
  }
  for (size_t index = 0; index < rules->constraints().size(); ++index) {
    for (const int cell : cellsBreaking(*rules, index, answer)) cells.insert(cell);
  }
  for (const Clash& clash : findClashes(answer, *rules)) {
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

// If the givens alone have one solution, the marks are compared with it. Otherwise each cell in
// turn gets all its marks back, and is a suspect if that gives the puzzle a solution.
WrongMarks findWrongMarks(const Puzzle& puzzle, const Solver& solver) {
  const Outcome own = solver.run(Puzzle(puzzle.givens, puzzle.ownRules), Goal::prove());
  WrongMarks wrong = {.cells = {}, .isSure = own.status() == Status::kUnique};
  if (wrong.isSure) wrong.cells = wrongCells(filledCells(puzzle), own.solution);
  wrong.areEntries = !wrong.cells.empty();
  for (int cell = 0; cell < kClassic.cellCount() && !wrong.areEntries; ++cell) {
    const Marks& marks = *puzzle.marks;
    if (wrong.isSure) {
      if ((marks[cell] >> indexOf(own.solution[cell]) & 1) == 0) wrong.cells.insert(cell);
    } else if (marks[cell] != kAllMarks) {
      Puzzle opened = puzzle;
      opened.givens[cell] = kBlank;
      opened.marks = withMarksBack(puzzle, cell);
      if (solver.run(opened, Goal::count(1)).solutions > 0) wrong.cells.insert(cell);
    }
  }
  return wrong;
}

Marking mark(const Puzzle& puzzle, const Grid& answer, const Solver& solver) {
  assert(puzzle.shape() == answer.shape());
  if (passesJudge(puzzle, answer)) return {"correct"};
  const Outcome search = solver.run(puzzle, Goal::prove());
  if (!search.isKnown()) return {statusName(Status::kUnknown), {}, search};
  std::set<int> cells = search.status() == Status::kUnique ? wrongCells(answer, search.solution)
                                                           : cellsBreakingRules(puzzle, answer);
  if (!cells.empty()) return {"wrong", cells, search};
  for (int cell = 0; cell < answer.cellCount(); ++cell) {
    if (answer[cell] == kBlank) cells.insert(cell);
  }
  return {"incomplete", cells, search};
}

}  // namespace sudoku
