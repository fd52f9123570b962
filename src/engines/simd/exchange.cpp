// An exchange transposes the grids of all lanes at once, at the same cost for one lane as for all.
// So lanes wait for it together: to hand in a solution, or to get new work.
#include <cassert>

#include "engines/simd/lanes.h"
#include "engines/simd/simd.h"

namespace sudoku::simd {
namespace {

// What each half of an exchange costs, in steps of one lane. It is due when waiting has wasted as
// much.
constexpr int kLoadCost = 36;
constexpr int kUnloadCost = 36;

// A batch is larger than the nearer caches, so a job is fetched this many jobs before it begins.
constexpr size_t kFetchAhead = 16;

void fetch(const void* start, const void* end) {
  constexpr size_t kCacheLine = 64;
  const char* last = static_cast<const char*>(end) - 1;
  for (const char* at = static_cast<const char*>(start); at < last; at += kCacheLine) {
    __builtin_prefetch(at);
  }
  __builtin_prefetch(last);
}

}  // namespace

bool Lanes::exchangeIsDue() {
  if (searching_.empty()) return !waiting_.empty() || !holding_.empty();
  wastedSteps_ += kLanes - searching_.count();
  const bool unloads = !holding_.empty() || waiting_.empty();
  return wastedSteps_ >= kLoadCost + (unloads ? kUnloadCost : 0);
}

[[gnu::noinline]] void Lanes::exchange() {
  wastedSteps_ = 0;
  const LaneMask donors = waiting_.empty() ? chooseDonors() : LaneMask{};
  if (!donors.empty()) {
    kernel_.unload(holding_, donatedDepths_, grids_);
  } else if (!holding_.empty()) {
    kernel_.unloadSolutions(grids_);
  }

  holding_.forEach([&](int lane) {
    Grid& solution = lanes_[lane].job.outcome->solution;
    solution.reshape(kClassic);
    grids_.get(lane, solution.cells().data());
    holding_.erase(lane);
    searching_.insert(lane);
    backtrack(lane);
  });

  LaneMask loaded;
  const auto wakeLane = [&] {
    const int lane = idle_.lowest();
    idle_.erase(lane);
    searching_.insert(lane);
    loaded.insert(lane);
    return lane;
  };
  donors.forEach([&](int donor) { takeOver(wakeLane(), donor); });
  for (; !waiting_.empty() && !idle_.empty(); waiting_ = waiting_.subspan(1)) {
    if (waiting_.size() > kFetchAhead) {
      const Puzzle* puzzle = waiting_[kFetchAhead].puzzle;
      const Outcome* outcome = waiting_[kFetchAhead].outcome;
      if (started_ <= kFetchAhead) fetch(puzzle, puzzle + 1);
      fetch(outcome, &outcome->solution);
      if (started_ > 0 || goal_.kind != Goal::Kind::kCount) fetch(&outcome->solution, outcome + 1);
    }
    begin(wakeLane(), waiting_.front());
  }
  if (!loaded.empty()) kernel_.load(loaded, grids_);
}

// As many lanes as are idle, and those with most untried branches: theirs are the largest.
LaneMask Lanes::chooseDonors() {
  std::array<int, kCells + 1> lanesWith = {};
  searching_.forEach([&](int lane) { ++lanesWith[lanes_[lane].depth - lanes_[lane].base]; });
  int room = idle_.count();
  int fewest = kCells;
  for (; fewest > 1 && lanesWith[fewest] < room; --fewest) room -= lanesWith[fewest];

  LaneMask donors;
  searching_.forEach([&](int lane) {
    const int untried = lanes_[lane].depth - lanes_[lane].base;
    if (untried > fewest || (untried == fewest && room-- > 0)) {
      donors.insert(lane);
      donatedDepths_[lane] = lanes_[lane].base;
    }
  });
  return donors;
}

// The lane starts just as the donor would have, on coming back to that branch.
void Lanes::takeOver(int lane, int donor) {
  Lane& giver = lanes_[donor];
  Lane& taker = lanes_[lane];
  taker.reset(giver.job, laneSeconds_);
  taker.previous = static_cast<int16_t>(donor);
  taker.next = giver.next;
  taker.depth = 1;
  if (giver.next != kNoLane) lanes_[giver.next].previous = static_cast<int16_t>(lane);
  giver.next = static_cast<int16_t>(lane);
  stacks_[0][lane] = stacks_[giver.base++][donor];
  grids_.copy(donor, lane);
  backtrack(lane);
}

void Lanes::begin(int lane, const Job& job) {
  assert(job.puzzle->isClassic9x9() && job.puzzle->isPlain());
  const bool isStarted = started_ > 0;
  started_ -= isStarted ? 1 : 0;
  if (!isStarted) job.outcome->restart(kName);
  lanes_[lane].reset(job, laneSeconds_);
  grids_.put(lane, (isStarted ? job.outcome->solution : job.puzzle->givens).cells().data());
  moves_[lane] = Move::restart();
}

}  // namespace sudoku::simd
