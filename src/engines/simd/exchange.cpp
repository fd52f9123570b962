// An exchange transposes the grids of all lanes at once, at the same cost for one lane as for all.
// So lanes wait for it together: to hand in a solution, or to get new work.
#include "engines/simd/lanes.h"

namespace sudoku::simd {
namespace {

// What an exchange costs, in steps of one lane. It is due when waiting has wasted as much.
constexpr int kExchangeCost = 96;

}  // namespace

bool Lanes::exchangeIsDue() {
  if (searching_.empty()) return !waiting_.empty() || !holding_.empty();
  wastedSteps_ += kLanes - searching_.count();
  return wastedSteps_ >= kExchangeCost;
}

[[gnu::noinline]] void Lanes::exchange() {
  wastedSteps_ = 0;
  const LaneMask donors = waiting_.empty() ? chooseDonors() : LaneMask{};
  if (!holding_.empty() || !donors.empty()) kernel_.unload(holding_, donatedDepths_, grids_);

  holding_.forEach([&](int lane) {
    Grid& solution = lanes_[lane].outcome->solution;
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
  lanes_[lane] = {.outcome = giver.outcome,
                  .start = giver.start,
                  .effort = {},
                  .previous = static_cast<int16_t>(donor),
                  .next = giver.next,
                  .base = 0,
                  .depth = 1};
  if (giver.next != kNoLane) lanes_[giver.next].previous = static_cast<int16_t>(lane);
  giver.next = static_cast<int16_t>(lane);
  stacks_[0][lane] = stacks_[giver.base++][donor];
  grids_.copy(donor, lane);
  backtrack(lane);
}

void Lanes::begin(int lane, const Job& job) {
  Outcome& outcome = *job.outcome;
  outcome.ending = Ending::kExhausted;
  outcome.solutions = 0;
  outcome.effort = Effort{};
  outcome.placements.clear();
  lanes_[lane] = {.outcome = &outcome,
                  .start = now_,
                  .effort = {},
                  .previous = kNoLane,
                  .next = kNoLane,
                  .base = 0,
                  .depth = 0};
  grids_.put(lane, job.puzzle->cells().data());
  orders_[lane] = Order::restart();
}

}  // namespace sudoku::simd
