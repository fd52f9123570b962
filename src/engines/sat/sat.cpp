#include "engines/sat/sat.h"

#include <cassert>

#include "engines/filter/candidates.h"

namespace sudoku {

Outcome solveSat(const Puzzle& puzzle, Goal goal, const Stop& stop) {
  assert(goal.kind != Goal::Kind::kFirst);
  std::optional<Residue> residue = residueOf(puzzle);
  if (residue && !residue->open.empty()) return searchBySat(std::move(*residue), goal, stop);
  Outcome outcome;
  outcome.effort.emplace();
  if (residue) outcome.record(residue->solved, goal.limit);
  return outcome;
}

Outcome searchBySat(Residue residue, Goal goal, const Stop& stop, SatProblem::Pause pause) {
  Outcome outcome;
  const int cellCount = residue.solved.cellCount();
  SatProblem problem(std::move(residue), cellCount, stop, std::move(pause));
  while (problem.solve({}, SatProblem::kNoConflictLimit) == SatProblem::Verdict::kSolvable) {
    const Grid solution = problem.solution();
    if (outcome.record(solution, goal.limit)) break;
    problem.forbid(solution);
  }
  outcome.ending = problem.ending().value_or(outcome.ending);
  outcome.effort = Effort{problem.conflicts(), problem.conflicts()};
  return outcome;
}

}  // namespace sudoku
