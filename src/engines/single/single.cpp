#include "engines/single/single.h"

namespace sudoku {

void single::solveOn(const Target& target, std::span<const Job> jobs, Goal goal,
                     const Limits& limits) {
  for (const Job& job : jobs) {
    Outcome& outcome = *job.outcome;
    outcome.restart(kName);
    if (*limits.interrupted) {
      outcome.ending = Ending::kInterrupted;
      continue;
    }
    const Stop stop(limits, job.secondsSpent);
    target.searchSingle(*job.puzzle, goal, stop, outcome);
    outcome.seconds = stop.elapsed();
  }
}

void solveSingle(std::span<const Job> jobs, Goal goal, const Limits& limits) {
  single::solveOn(supportedTargets().front(), jobs, goal, limits);
}

}  // namespace sudoku
