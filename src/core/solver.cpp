#include "core/solver.h"

#include <cassert>

#include "core/long_count.h"
#include "engines/later_cases.h"

namespace sudoku {

namespace {

bool haveOneRoute(const Puzzle& a, const Puzzle& b) {
  return a.shape() == b.shape() && a.ownRules == b.ownRules && !a.marks && !b.marks &&
         a.givens.size() <= kClassic.size();
}

}  // namespace

void Solver::run(std::span<const Job> jobs, Goal goal) const {
  while (!jobs.empty()) {
    const Puzzle& first = *jobs.front().puzzle;
    size_t count = 1;
    while (count < jobs.size() && haveOneRoute(first, *jobs[count].puzzle)) ++count;
    follow(routeFor(first, goal, engine_, count), jobs.first(count));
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

void Solver::follow(std::span<const Attempt> route, std::span<const Job> jobs) const {
  supervisor_.run(*route.front().engine, route.front().goal, jobs);
  // Nearly all are settled by now, and one pass over the batch sets those aside.
  const std::span<const Attempt> later = route.subspan(1);
  std::vector<Job> open;
  for (const Job& job : jobs) {
    if (job.outcome->ending == Ending::kExhausted) continue;
    const auto isDue = [&](const Attempt& attempt) { return attempt.isDueAfter(*job.outcome); };
    if (std::ranges::any_of(later, isDue)) open.push_back(job);
  }
  for (auto rest = later; !rest.empty() && !open.empty(); rest = rest.subspan(1)) {
    std::vector<Job> due;
    for (const Job& job : open) {
      if (!rest.front().isDueAfter(*job.outcome)) continue;
      due.push_back({job.puzzle, job.outcome, job.secondsSpent + job.outcome->seconds});
    }
    if (!due.empty()) retry(rest, due);
  }
  for ([[maybe_unused]] const Job& job : jobs) {
    assert(job.outcome->ending != Ending::kStalled || !route.back().engine->counts);
  }
}

// Makes the first attempt of `rest`.
void Solver::retry(std::span<const Attempt> rest, std::span<const Job> jobs) const {
  const Attempt& attempt = rest.front();
  const bool isShared = attempt.isShared && threads_ > 1;
  // The new attempt overwrites each outcome. An Outcome is large, so only this much is put aside.
  struct Earlier {
    Cost cost;
    uint64_t solutions;
    std::string_view engine;
  };
  std::vector<Earlier> earlier;
  earlier.reserve(jobs.size());
  for (const Job& job : jobs) {
    earlier.push_back({*job.outcome, job.outcome->solutions, job.outcome->engine});
    if (attempt.splitter) *job.outcome = countByCases(attempt, job);
    if (isShared) *job.outcome = shareCount(rest, job);
  }
  if (!attempt.splitter && !isShared) supervisor_.run(*attempt.engine, attempt.goal, jobs);
  for (size_t i = 0; i < jobs.size(); ++i) {
    Outcome& outcome = *jobs[i].outcome;
    outcome.addCost(earlier[i].cost);
    if (attempt.when != Attempt::When::kIfMultiple) continue;
    outcome.solutions = earlier[i].solutions;
    outcome.engine = earlier[i].engine;
  }
}

Outcome Solver::shareCount(std::span<const Attempt> rest, const Job& job) const {
  // Waiting here is for other puzzles, so the clock starts after it.
  const std::lock_guard lock(*allThreads_);
  const Clock::time_point start = Clock::now();
  const auto count = [&](const Puzzle& puzzle, uint64_t limit) {
    Route route(rest.begin(), rest.end());
    for (Attempt& attempt : route) attempt.goal.limit = limit;
    Outcome outcome;
    const Job one = {&puzzle, &outcome, job.secondsSpent + secondsSince(start)};
    follow(route, {&one, 1});
    return outcome;
  };
  Outcome total = countOnThreads(*job.puzzle, rest.front().goal.limit, threads_, count);
  total.seconds = secondsSince(start);
  return total;
}

// For a count that stalled its engine. The splitter sees through the stall but counts slowly, so it
// only finds a first solution. The cases around that go back to the engine, and are split in turn
// if they stall it too.
Outcome Solver::countByCases(const Attempt& attempt, const Job& job) const {
  assert(job.puzzle->isPlain());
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
    const Puzzle next(std::move(cases.back()));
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
