#include "core/solver.h"

#include <cassert>

#include "engines/later_cases.h"

namespace sudoku {

void Solver::run(std::span<const Job> jobs, Goal goal) const {
  while (!jobs.empty()) {
    const Route route = routeFor(*jobs.front().puzzle, goal, engine_);
    // All the puzzles that a batch engine accepts have one route, so neighbours go together.
    const Engine& engine = *route.front().engine;
    size_t count = 1;
    while (engine.solveBatch && count < jobs.size() && engine.accepts(*jobs[count].puzzle)) ++count;
    follow(route, jobs.first(count));
    jobs = jobs.subspan(count);
  }
}

std::vector<Outcome> Solver::run(std::span<const Puzzle> puzzles, Goal goal) const {
  std::vector<Outcome> outcomes(puzzles.size());
  std::vector<Job> jobs(puzzles.size());
  for (size_t i = 0; i < jobs.size(); ++i) jobs[i] = {&puzzles[i], &outcomes[i]};
  run(jobs, goal);
  return outcomes;
}

void Solver::follow(const Route& route, std::span<const Job> jobs) const {
  supervisor_.run(*route.front().engine, route.front().goal, jobs);
  for (const Attempt& attempt : std::span(route).subspan(1)) {
    std::vector<Job> due;
    for (const Job& job : jobs) {
      if (attempt.isDueAfter(*job.outcome)) due.push_back(job);
    }
    if (!due.empty()) retry(attempt, due);
  }
  for ([[maybe_unused]] const Job& job : jobs) assert(job.outcome->ending != Ending::kStalled);
}

void Solver::retry(const Attempt& attempt, std::span<const Job> jobs) const {
  std::vector<Outcome> results(jobs.size());
  std::vector<Job> again(jobs.size());
  for (size_t i = 0; i < jobs.size(); ++i) {
    again[i] = {jobs[i].puzzle, &results[i], jobs[i].outcome->seconds};
    if (attempt.splitter) results[i] = countByCases(attempt, again[i]);
  }
  if (!attempt.splitter) supervisor_.run(*attempt.engine, attempt.goal, again);
  for (size_t i = 0; i < jobs.size(); ++i) {
    Outcome& outcome = *jobs[i].outcome;
    if (attempt.when == Attempt::When::kIfMultiple) {
      results[i].solutions = outcome.solutions;
      results[i].engine = outcome.engine;
    }
    results[i].addCost(outcome);
    outcome = std::move(results[i]);
  }
}

// For a count that stalled its engine. The splitter sees through the stall but counts slowly, so it
// only finds a first solution. The cases around that go back to the engine, and are split in turn
// if they stall it too.
Outcome Solver::countByCases(const Attempt& attempt, const Job& job) const {
  Outcome total;
  total.effort.emplace();
  const auto addPart = [&](const Engine& engine, Goal goal, const Puzzle& puzzle) {
    Outcome part;
    const Job one = {&puzzle, &part, job.secondsSpent + total.seconds};
    supervisor_.run(engine, goal, {&one, 1});
    total.addCost(part);
    total.engine = part.engine;
    total.ending = part.ending;
    if (part.ending != Ending::kStalled) total.solutions += part.solutions;
    return part;
  };
  std::vector<Grid> cases = {job.puzzle->givens};
  for (bool isWhole = true; !cases.empty(); isWhole = false) {
    const Puzzle next(std::move(cases.back()), job.puzzle->ownRules);
    cases.pop_back();
    if (!isWhole) addPart(*attempt.engine, Goal::count(attempt.goal.limit - total.solutions), next);
    if (isWhole || total.ending == Ending::kStalled) {
      const Outcome first = addPart(*attempt.splitter, Goal::first(), next);
      if (first.solutions > 0) pushLaterCases(next.givens, first.solution, cases);
    }
    if (!total.isKnown() || total.solutions >= attempt.goal.limit) return total;
  }
  total.ending = Ending::kExhausted;
  return total;
}

}  // namespace sudoku
