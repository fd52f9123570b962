#include "core/supervisor.h"

#include <cassert>
#include <functional>
#include <future>
#include <stdexcept>
#include <system_error>
#include <thread>

#include "base/formatted.h"
#include "base/profiled.h"
#include "engines/textbook_board.h"
#include "grid/clash.h"

namespace sudoku {
namespace {

// Above this size CaDiCaL can go for seconds without asking whether to stop: while it collects
// garbage, simplifies, or is torn down.
constexpr int kLargestResponsiveSize = 36;
constexpr std::chrono::milliseconds kGrace(50);

// Runs the search on a thread of its own. If that does not end soon after a limit, it is left
// behind to find out by itself, and its effort is not known.
Outcome runDetached(const std::function<Outcome()>& search, const Stop& stop) {
  std::packaged_task<Outcome()> task(search);
  std::future<Outcome> result = task.get_future();
  try {
    std::thread(std::move(task)).detach();
  } catch (const std::system_error&) {
    return search();  // the system allows no more threads
  }
  std::optional<Ending> reason;
  while (!reason) {
    reason = stop.reason();
    if (result.wait_for(kGrace) == std::future_status::ready) return result.get();
  }
  Outcome abandoned;
  abandoned.ending = *reason;
  return abandoned;
}

}  // namespace

void Supervisor::run(const Engine& engine, Goal goal, std::span<const Job> jobs) const {
  assert(goal.kind != Goal::Kind::kCanonical);
  if (engine.solveBatch) return engine.solveBatch(jobs, goal, limits_);
  for (const Job& job : jobs) *job.outcome = runAlone(engine, goal, job);
}

Outcome Supervisor::runAlone(const Engine& engine, Goal goal, const Job& job) const {
  const Puzzle& puzzle = *job.puzzle;
  // Waiting here is for other puzzles, so the clock starts after it.
  const MemoryGate::Pass pass = gate_->enter(puzzle.shape(), *limits_.interrupted);
  const Stop stop(limits_, job.secondsSpent);
  Outcome outcome;
  if (*limits_.interrupted) {
    outcome.ending = Ending::kInterrupted;
  } else if (puzzle.hasClassicRules() && firstClash(puzzle.givens)) {
    outcome.effort.emplace();
  } else if (puzzle.givens.size() <= kLargestResponsiveSize || kProfiled) {
    outcome = engine.solve(puzzle, goal, stop);
  } else {
    // It takes copies, the pass among them, so the next large search waits for its memory.
    outcome = runDetached(
        [solve = engine.solve, puzzle, goal, stop, pass] { return solve(puzzle, goal, stop); },
        stop);
  }
  outcome.engine = engine.name;
  outcome.seconds = stop.elapsed();

  const bool hasAnswer = outcome.solutions > 0 && goal.kind != Goal::Kind::kCount;
  if (hasAnswer && puzzle.givens.size() > kClassic.size() && puzzle.hasClassicRules() &&
      !isSolutionOf(puzzle.givens, outcome.solution)) {
    throw std::logic_error(formatted("{} gave a wrong solution", engine.name));
  }
  return outcome;
}

}  // namespace sudoku
