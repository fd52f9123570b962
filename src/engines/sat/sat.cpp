#include "engines/sat/sat.h"

#include <cassert>

#include "engines/filter/candidates.h"
#include "engines/sat/sat_problem.h"

namespace sudoku {

Outcome solveSat(const Puzzle& puzzle, Goal goal, const Stop& stop) {
  assert(goal.kind != Goal::Kind::kFirst);
  Outcome outcome;
  outcome.effort.emplace();
  std::optional<Residue> residue = residueOf(puzzle);
  if (!residue) return outcome;
  if (residue->open.empty()) {
    outcome.record(residue->solved, goal.limit);
    return outcome;
  }

  SatProblem problem(std::move(*residue), puzzle.givens.cellCount(), stop);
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
