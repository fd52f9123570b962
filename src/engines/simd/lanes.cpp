#include "engines/simd/lanes.h"

#include <bit>
#include <cassert>

namespace sudoku::simd {
namespace {

constexpr int kStepsPerCheck = 32;

// Which solution `any` gives depends on whether it stalls, so there the budget counts only the
// guesses that a single lane would have made. That number does not depend on the sharing.
constexpr uint64_t kSerialGuessBudget = 4096;

// Haste pays until it costs about this many dead ends for each puzzle with several solutions.
constexpr int kDeadEndsWorthHaste = 2;

int lowestDigit(Branch choice) {
  return digitAt(std::countr_zero(choice.bits));
}

Branch withoutLowestDigit(Branch choice) {
  return {choice.bits & (choice.bits - 1)};
}

}  // namespace

Lanes::Lanes(Kernel& kernel, const Unsettled& unsettled, Goal goal, const Limits& limits)
    : kernel_(kernel),
      waiting_(unsettled.jobs),
      started_(unsettled.started),
      goal_(goal),
      limits_(limits) {
  for (int lane = 0; lane < kLanes; ++lane) idle_.insert(lane);
}

void Lanes::run() {
  Clock::time_point charged = Clock::now();
  for (int step = 1;; ++step) {
    if (exchangeIsDue()) exchange();
    if (searching_.empty()) return;
    const Pace pace = choosePace();
    const bool isInOrder = goal_.kind == Goal::Kind::kFirst || pace == Pace::kHasty;
    kernel_.step(moves_, isInOrder ? BranchRule::kFirstOpen : BranchRule::kMostTelling, pace,
                 standing_);
    moves_ = {};
    const Clock::time_point now = Clock::now();
    laneSeconds_ += std::chrono::duration<double>(now - charged).count() / (kLanes - idle_.count());
    charged = now;
    chooseMoves();
    if (step == kStepsPerCheck) {
      enforceLimits();
      step = 0;
    }
  }
}

// When most lanes guess at every step, their guesses have few consequences to wait for. When most
// puzzles also have solutions to spare, nearly any guess is right, and is not worth choosing. But
// the pace shapes the search, and `any` must find the same solution whatever else is in the batch.
Pace Lanes::choosePace() const {
  if (luck_ > 0) return Pace::kHasty;
  const bool mostGuess = (standing_.stuck & searching_).count() > searching_.count() / 2;
  return mostGuess && goal_.kind != Goal::Kind::kAny ? Pace::kQuick : Pace::kThorough;
}

[[gnu::noinline]] void Lanes::chooseMoves() {
  luck_ = luck_ * 3 / 4;
  searching_.forEachAlsoIn(standing_.solved, [&](int lane) {
    const Outcome* outcome = lanes_[lane].job.outcome;
    __builtin_prefetch(&outcome->effort);
    __builtin_prefetch(&outcome->solutions);
  });
  searching_.forEachAlsoIn(standing_.stuck,
                           [&](int lane) { branch(lane, standing_.branches[lane]); });
  searching_.forEachAlsoIn(standing_.dead, [&](int lane) {
    ++lanes_[lane].effort.backtracks;
    --luck_;
    backtrack(lane);
  });
  searching_.forEachAlsoIn(standing_.solved, [&](int lane) { acceptSolution(lane); });
}

[[gnu::always_inline]] inline void Lanes::branch(int lane, Branch choice) {
  if (choice.digits() == 0) return;  // its last deductions left no cell open
  Lane& state = lanes_[lane];
  assert(state.depth < kCells);
  const int depth = state.depth++;
  ++state.effort.guesses;
  stacks_[depth][lane] = withoutLowestDigit(choice);
  moves_[lane] = Move::place(choice.site(), lowestDigit(choice), depth + 1);
}

void Lanes::backtrack(int lane) {
  Lane& state = lanes_[lane];
  if (state.depth == state.base) {
    retire(lane);
    return;
  }
  const int top = state.depth - 1;
  const Branch choice = stacks_[top][lane];
  const Branch rest = withoutLowestDigit(choice);
  stacks_[top][lane] = rest;
  const bool isGuess = rest.digits() != 0;
  state.depth = static_cast<uint8_t>(top + isGuess);
  state.effort.guesses += isGuess;
  moves_[lane] = Move::place(choice.site(), lowestDigit(choice), state.depth).afterRewindTo(top);
}

void Lanes::acceptSolution(int lane) {
  Lane& state = lanes_[lane];
  Outcome& outcome = *state.job.outcome;
  if (wantsEarliest()) {
    // All that comes later is moot, though a lane before this one may still find an earlier one.
    for (int later = state.next; later != kNoLane; later = lanes_[later].next) release(later);
    state.next = kNoLane;
    state.base = state.depth;
    outcome.effort = Effort{};
    outcome.solutions = 1;
    outcome.ending = Ending::kEnough;
  } else if (++outcome.solutions >= goal_.limit) {
    if (outcome.solutions > 1) luck_ += kDeadEndsWorthHaste;
    abandon(lane, Ending::kEnough);
    return;
  } else if (goal_.kind == Goal::Kind::kCount) {
    backtrack(lane);
    return;
  }
  searching_.erase(lane);
  holding_.insert(lane);
}

// The lane has done its share. The last of a chain ends the puzzle.
void Lanes::retire(int lane) {
  const Lane& state = lanes_[lane];
  Outcome& outcome = *state.job.outcome;
  if (state.previous != kNoLane) lanes_[state.previous].next = state.next;
  if (state.next != kNoLane) {
    lanes_[state.next].previous = state.previous;
    lanes_[state.next].effort += state.effort;
  } else {
    *outcome.effort += state.effort;
    if (state.previous == kNoLane && goal_.kind == Goal::Kind::kAny &&
        outcome.effort->guesses > kSerialGuessBudget) {
      outcome.ending = Ending::kStalled;
    }
  }
  release(lane);
}

[[gnu::always_inline]] inline void Lanes::release(int lane) {
  assert(!idle_.contains(lane));
  lanes_[lane].job.outcome->seconds += laneSeconds_ - lanes_[lane].start;
  searching_.erase(lane);
  holding_.erase(lane);
  idle_.insert(lane);
  // The kernel compares as many bits of each stamp as the deepest lane needs, and an idle lane
  // counts too. Putting it back to depth 0 keeps that number small.
  moves_[lane] = Move::restart();
}

// Ends the puzzle in all of its lanes.
void Lanes::abandon(int lane, Ending ending) {
  while (lanes_[lane].previous != kNoLane) lane = lanes_[lane].previous;
  Outcome& outcome = *lanes_[lane].job.outcome;
  outcome.ending = ending;
  for (; lane != kNoLane; lane = lanes_[lane].next) {
    *outcome.effort += lanes_[lane].effort;
    release(lane);
  }
}

void Lanes::enforceLimits() {
  for (int lane = 0; lane < kLanes; ++lane) {
    if (idle_.contains(lane) || lanes_[lane].previous != kNoLane) continue;
    if (const auto ending = reasonToAbandon(lane)) abandon(lane, *ending);
  }
  if (!*limits_.interrupted) return;
  for (const Job& job : waiting_) {
    *job.outcome = {};
    job.outcome->ending = Ending::kInterrupted;
  }
  waiting_ = {};
}

std::optional<Ending> Lanes::reasonToAbandon(int firstLane) const {
  if (*limits_.interrupted) return Ending::kInterrupted;
  const Job& job = lanes_[firstLane].job;
  double seconds = job.secondsSpent + job.outcome->seconds;
  uint64_t guesses = job.outcome->effort->guesses;
  for (int lane = firstLane; lane != kNoLane; lane = lanes_[lane].next) {
    seconds += laneSeconds_ - lanes_[lane].start;
    guesses += lanes_[lane].effort.guesses;
  }
  if (limits_.seconds && seconds >= *limits_.seconds) return Ending::kTimeLimit;
  const bool hasStalled = goal_.kind == Goal::Kind::kAny
                              ? lanes_[firstLane].effort.guesses > kSerialGuessBudget
                              : goal_.isOverBudget(guesses, job.outcome->solutions);
  return hasStalled ? std::optional(Ending::kStalled) : std::nullopt;
}

}  // namespace sudoku::simd
