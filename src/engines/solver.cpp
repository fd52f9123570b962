#include "engines/solver.h"

#include <stdexcept>
#include <vector>

#include "engines/textbook_board.h"
#include "grid/clash.h"

namespace sudoku {
namespace {

bool isLarge(Shape shape) {
  return shape.size() > kClassic.size();
}

void addCost(const Outcome& from, Outcome& to) {
  to.seconds += from.seconds;
  if (from.effort && to.effort) *to.effort += *from.effort;
}

// Calls `handle` on each run of neighbouring jobs that have one shape.
void forEachShape(std::span<const Job> jobs, const auto& handle) {
  while (!jobs.empty()) {
    const Shape shape = jobs.front().puzzle->shape();
    size_t length = 1;
    while (length < jobs.size() && jobs[length].puzzle->shape() == shape) ++length;
    handle(shape, jobs.first(length));
    jobs = jobs.subspan(length);
  }
}

}  // namespace

const Engine& Solver::engineFor(Shape shape, Goal /*goal*/) const {
  if (engine_) return *engine_;
  return *findEngine(shape == kClassic ? "simd" : "ordered");
}

Outcome Solver::runAlone(const Engine& engine, const Grid& puzzle, Goal goal, double secondsSpent) {
  Limits limits = limits_;
  if (limits.seconds) *limits.seconds -= secondsSpent;
  const Stop stop(limits);
  Outcome outcome;
  if (*limits.interrupted) {
    outcome.ending = Ending::kInterrupted;
  } else if (firstClash(puzzle)) {
    outcome.effort.emplace();
  } else {
    outcome = engine.solve(puzzle, goal, stop);
  }
  outcome.engine = engine.name;
  outcome.seconds = stop.elapsed();

  const bool hasAnswer = outcome.solutions > 0 && goal.kind != Goal::Kind::kCount;
  if (hasAnswer && isLarge(puzzle.shape()) && !isSolutionOf(puzzle, outcome.solution)) {
    throw std::logic_error("the " + std::string(engine.name) + " engine gave a wrong solution");
  }
  return outcome;
}

void Solver::run(std::span<const Job> jobs, Goal goal) {
  forEachShape(jobs, [&](Shape shape, std::span<const Job> alike) {
    const Engine& engine = engineFor(shape, goal);
    if (engine.solveBatch) engine.solveBatch(alike, goal, limits_);
    for (const auto& [puzzle, outcome] : alike) {
      if (!engine.solveBatch) {
        *outcome = runAlone(engine, *puzzle, goal, 0);
      } else if (outcome->ending == Ending::kStalled) {
        Outcome retry = runAlone(*findEngine("ordered"), *puzzle, goal, outcome->seconds);
        addCost(*outcome, retry);
        *outcome = std::move(retry);
      } else {
        outcome->engine = engine.name;
      }
    }
  });
}

Outcome Solver::run(const Grid& puzzle, Goal goal) {
  Outcome outcome;
  const Job job = {&puzzle, &outcome};
  run({&job, 1}, goal);
  return outcome;
}

void Solver::answer(std::span<const Job> jobs) {
  forEachShape(jobs, [&](Shape shape, std::span<const Job> alike) {
    if (isLarge(shape) || !engineFor(shape, Goal::prove()).provesUniqueness) {
      run(alike, Goal::any());
      return;
    }
    run(alike, Goal::prove());
    replaceWithFirst(alike);
  });
}

Outcome Solver::answer(const Grid& puzzle) {
  Outcome outcome;
  const Job job = {&puzzle, &outcome};
  answer({&job, 1});
  return outcome;
}

// Gives each puzzle that has several solutions the first in order.
void Solver::replaceWithFirst(std::span<const Job> jobs) {
  std::vector<Job> several;
  for (const Job& job : jobs) {
    if (job.outcome->status() == Status::kMultiple) several.push_back(job);
  }
  std::vector<Outcome> firsts(several.size());
  std::vector<Job> again;
  again.reserve(several.size());
  for (size_t i = 0; i < several.size(); ++i) again.push_back({several[i].puzzle, &firsts[i]});
  run(again, Goal::first());
  for (size_t i = 0; i < several.size(); ++i) {
    Outcome& outcome = *several[i].outcome;
    outcome.solution = std::move(firsts[i].solution);
    outcome.ending = firsts[i].ending;
    addCost(firsts[i], outcome);
  }
}

}  // namespace sudoku
