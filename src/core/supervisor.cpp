#include "core/supervisor.h"

#include <cassert>
#include <functional>
#include <future>
#include <stdexcept>
#include <system_error>
#include <thread>

#include "base/formatted.h"
#include "base/profiled.h"
#include "core/judge.h"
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

// The engines for a plain 9x9 prove their answers as they go, and are too quick to wait for this.
void judge(const Engine& engine, const Puzzle& puzzle, const Grid& solution) {
  if ((puzzle.isPlain() && puzzle.givens.size() <= kClassic.size()) ||
      passesJudge(puzzle, solution))
    return;
  throw std::logic_error(formatted("{} gave a wrong solution", engine.name));
}

}  // namespace

void Supervisor::run(const Engine& engine, Goal goal, std::span<const Job> jobs) const {
  assert(goal.kind != Goal::Kind::kCanonical);
  if (engine.solveBatch) engine.solveBatch(jobs, goal, limits_);
  // Puzzles that come together are alike.
  if (engine.solveBatch && jobs.front().puzzle->isPlain()) return;
  for (const Job& job : jobs) {
    const Goal::Visit judged = [&](const Grid& solution) {
      judge(engine, *job.puzzle, solution);
      (*goal.visit)(solution);
    };
    if (!engine.solveBatch)
      *job.outcome = runAlone(engine, goal.visit ? Goal::all(goal.limit, judged) : goal, job);
    if (job.outcome->solutions > 0 && goal.kind != Goal::Kind::kCount)
      judge(engine, *job.puzzle, job.outcome->solution);
  }
}

Outcome Supervisor::runAlone(const Engine& engine, Goal goal, const Job& job) const {
  const Puzzle& puzzle = *job.puzzle;
  // Waiting here is for other puzzles, so the clock starts after it.
  const MemoryGate::Pass pass = gate_->enter(puzzle.shape(), *limits_.interrupted);
  const Stop stop(limits_, job.secondsSpent);
  Outcome outcome;
  if (*limits_.interrupted) {
    outcome.ending = Ending::kInterrupted;
  } else if (firstClash(puzzle)) {
    outcome.effort.emplace();
  } else if (puzzle.givens.size() <= kLargestResponsiveSize || kProfiled || goal.visit) {
    outcome = lone_.run(engine, puzzle, goal, stop);
  } else {
    // It takes copies, the pass among them, so the next large search waits for its memory.
    outcome = runDetached([lone = lone_, engine, puzzle, goal, stop,
                           pass] { return lone.run(engine, puzzle, goal, stop); },
                          stop);
  }
  outcome.engine = engine.name;
  outcome.seconds = stop.elapsed();
  return outcome;
}

}  // namespace sudoku
