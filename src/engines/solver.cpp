#include "engines/solver.h"

#include <stdexcept>
#include <vector>

#include "engines/later_cases.h"
#include "engines/ordered/ordered.h"
#include "engines/textbook_board.h"
#include "grid/clash.h"

namespace sudoku {
namespace {

constexpr double kShareOfGivensForSat = 0.35;
constexpr uint64_t kMostSolutionsOneByOne = 16;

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

// Null where no single engine suits: see runLarge.
const Engine* Solver::engineFor(Shape shape, Goal goal) const {
  const Engine* ordered = findEngine("ordered");
  const bool wantsFirst = goal.kind == Goal::Kind::kFirst;
  if (engine_) return wantsFirst && !engine_->knowsOrder ? ordered : engine_;
  if (shape == kClassic) return findEngine("simd");
  return isLarge(shape) && !wantsFirst ? nullptr : ordered;
}

Limits Solver::limitsAfter(double secondsSpent) const {
  Limits limits = limits_;
  if (limits.seconds) *limits.seconds -= secondsSpent;
  return limits;
}

// `outcome` comes in with the cost of earlier attempts, which counts against the time limit.
void Solver::attempt(const Engine& engine, const Grid& puzzle, Goal goal, Outcome& outcome) const {
  const Stop stop(limitsAfter(outcome.seconds));
  Outcome result;
  if (*limits_.interrupted) {
    result.ending = Ending::kInterrupted;
  } else if (firstClash(puzzle)) {
    result.effort.emplace();
  } else {
    result = engine.solve(puzzle, goal, stop);
  }
  result.engine = engine.name;
  result.seconds = stop.elapsed();
  addCost(outcome, result);
  outcome = std::move(result);

  const bool hasAnswer = outcome.solutions > 0 && goal.kind != Goal::Kind::kCount;
  if (hasAnswer && isLarge(puzzle.shape()) && !isSolutionOf(puzzle, outcome.solution)) {
    throw std::logic_error(std::string(engine.name) + " gave a wrong solution");
  }
}

// Cheap propagation settles most large grids. Of the rest, CaDiCaL is best at finding a few
// solutions of a well-filled grid, and the ordered search at open grids and at long counts.
void Solver::runLarge(const Grid& puzzle, Goal goal, Outcome& outcome) const {
  constexpr Engine kQuickTry = {.name = "ordered", .summary = "", .solve = tryOrdered};
  attempt(kQuickTry, puzzle, goal, outcome);
  if (outcome.ending != Ending::kStalled) return;

  const bool isOpen = puzzle.filledCount() < kShareOfGivensForSat * puzzle.cellCount();
  if (!isOpen && outcome.solutions < kMostSolutionsOneByOne) {
    const Goal few = {goal.kind, std::min(goal.limit, kMostSolutionsOneByOne)};
    attempt(*findEngine("sat"), puzzle, few, outcome);
    const bool hasMore = outcome.ending == Ending::kEnough && few.limit < goal.limit;
    if (!hasMore && outcome.ending != Ending::kMemoryLimit) return;
  }
  attempt(*findEngine("ordered"), puzzle, goal, outcome);
}

// For a count that stalled `engine`. The ordered search sees through the stall but counts slowly,
// so it only finds a first solution, and the cases around that go back to `engine`.
void Solver::countByCases(const Engine& engine, const Grid& puzzle, uint64_t limit,
                          Outcome& outcome) const {
  outcome.solutions = 0;
  std::vector<Grid> cases = {puzzle};
  for (bool isWhole = true; !cases.empty(); isWhole = false) {
    const Grid next = std::move(cases.back());
    cases.pop_back();
    Outcome part;
    const Job job = {&next, &part};
    const bool stalled =
        isWhole || !engine
                        .solveBatch({&job, 1}, Goal::count(limit - outcome.solutions),
                                    limitsAfter(outcome.seconds))
                        .empty();
    addCost(outcome, part);
    if (stalled) {
      attempt(*findEngine("ordered"), next, Goal::first(), part);
      if (part.solutions > 0) pushLaterCases(next, part.solution, cases);
    }
    part.solutions += outcome.solutions;
    outcome = std::move(part);
    if (!outcome.isKnown() || outcome.solutions >= limit) return;
  }
  outcome.ending = Ending::kExhausted;
}

void Solver::runAlone(const Engine* engine, const Job& job, Goal goal) {
  const MemoryGate::Pass pass(gate_, job.puzzle->shape());
  *job.outcome = {};
  if (engine) {
    attempt(*engine, *job.puzzle, goal, *job.outcome);
  } else {
    runLarge(*job.puzzle, goal, *job.outcome);
  }
}

void Solver::runAlike(std::span<const Job> jobs, Goal goal) {
  if (jobs.empty()) return;
  const Engine* engine = engineFor(jobs.front().puzzle->shape(), goal);
  if (!engine || !engine->solveBatch) {
    for (const Job& job : jobs) runAlone(engine, job, goal);
    return;
  }
  for (const auto& [puzzle, outcome] : engine->solveBatch(jobs, goal, limits_)) {
    if (goal.limit > kMostSolutionsOneByOne) {
      countByCases(*engine, *puzzle, goal.limit, *outcome);
    } else {
      attempt(*findEngine("ordered"), *puzzle, goal, *outcome);
    }
  }
}

void Solver::run(std::span<const Job> jobs, Goal goal) {
  forEachShape(jobs, [&](Shape /*shape*/, std::span<const Job> alike) { runAlike(alike, goal); });
}

Outcome Solver::run(const Grid& puzzle, Goal goal) {
  Outcome outcome;
  const Job job = {&puzzle, &outcome};
  run({&job, 1}, goal);
  return outcome;
}

void Solver::answer(std::span<const Job> jobs) {
  forEachShape(jobs, [&](Shape shape, std::span<const Job> alike) {
    if (isLarge(shape) || !engineFor(shape, Goal::prove())->provesUniqueness) {
      runAlike(alike, Goal::any());
      return;
    }
    runAlike(alike, Goal::prove());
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
  runAlike(again, Goal::first());
  for (size_t i = 0; i < several.size(); ++i) {
    Outcome& outcome = *several[i].outcome;
    outcome.solution = std::move(firsts[i].solution);
    outcome.ending = firsts[i].ending;
    addCost(firsts[i], outcome);
  }
}

}  // namespace sudoku
