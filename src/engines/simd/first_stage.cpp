#include "engines/simd/first_stage.h"

#include "engines/simd/simd.h"

namespace sudoku::simd {
namespace {

// Below this the stage costs more than it saves.
constexpr int kFewestSettled = kLanes / 4;

// Returns how many of the kLanes jobs are settled.
int deduceTogether(Kernel& kernel, const Job* jobs, Goal goal, std::vector<Job>& unsettled) {
  const Clock::time_point start = Clock::now();
  LaneGrids grids;
  for (int lane = 0; lane < kLanes; ++lane) {
    grids.put(lane, jobs[lane].puzzle->givens.cells().data());
    // A batch is larger than the nearer caches, and these arrive while the kernel works.
    __builtin_prefetch(&jobs[lane].outcome->effort);
    __builtin_prefetch(&jobs[lane].outcome->solution);
  }
  LaneMask solved;
  LaneMask dead;
  kernel.deduce(grids, solved, dead);

  const double share = secondsSince(start) / kLanes;
  for (int lane = 0; lane < kLanes; ++lane) {
    Outcome& outcome = *jobs[lane].outcome;
    outcome.restart(kName);
    outcome.seconds = share;
    if (dead.contains(lane)) continue;
    outcome.solution.reshape(kClassic);
    grids.get(lane, outcome.solution.cells().data());
    if (!solved.contains(lane)) {
      unsettled.push_back(jobs[lane]);
    } else if (++outcome.solutions >= goal.limit) {
      outcome.ending = Ending::kEnough;
    }
  }
  return solved.count() + dead.count();
}

}  // namespace

Unsettled runFirstStage(Kernel& kernel, std::span<const Job> jobs, Goal goal) {
  Unsettled unsettled;
  unsettled.jobs.reserve(jobs.size());
  // A head start shapes the search, and `any` must find the same solution in any batch.
  for (bool pays = goal.kind != Goal::Kind::kAny; pays && jobs.size() >= kLanes;
       jobs = jobs.subspan(kLanes)) {
    pays = deduceTogether(kernel, jobs.data(), goal, unsettled.jobs) >= kFewestSettled;
  }
  unsettled.started = unsettled.jobs.size();
  unsettled.jobs.insert(unsettled.jobs.end(), jobs.begin(), jobs.end());
  return unsettled;
}

}  // namespace sudoku::simd
