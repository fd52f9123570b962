#include "engines/anneal/race.h"

#include <algorithm>
#include <system_error>

#include "engines/anneal/anneal.h"

namespace sudoku {
namespace {

constexpr size_t kRunners = 8;

// Every annealer spends its first coolings on going too fast. So that one thread does not pay for
// that eight times over, each enters when the race is this many times as old as for the last.
constexpr uint64_t kAgeRatioOfEntries = 4;

}  // namespace

Race::Race(const ExactCover& cover, const Stop& stop, const Crew& crew) : stop_(stop), crew_(crew) {
  const uint64_t cooling = 1 + Thermostat::stepsOfFirstCooling(cover) / kStepsPerTurn;
  entries_ = {0, cooling};
  while (entries_.size() < kRunners) entries_.push_back(entries_.back() * kAgeRatioOfEntries);
  runners_.reserve(kRunners);
  for (size_t i = 0; i < kRunners; ++i) runners_.push_back({{cover, i}, turnOf(i, entries_[i])});
}

Race::~Race() {
  {
    const Lock lock(mutex_);
    isOver_ = true;
  }
  changed_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

bool Race::keepUpTo(uint64_t end) {
  Lock lock(mutex_);
  // Helpers may work ahead, but a win far ahead could not be declared any sooner for it.
  if (horizon_ < end + end / 2) {
    horizon_ = 2 * end;
    changed_.notify_all();
  }
  while (!stop_.reason() && takeTurnBefore(end, lock)) callHelpers();
  return winner_ && winner_->turn < end;
}

Outcome Race::finishAt(uint64_t end) {
  Lock lock(mutex_);
  horizon_ = end;
  changed_.notify_all();
  Outcome outcome;
  outcome.engine = kAnnealName;
  outcome.effort.emplace();
  const auto isBehind = [&](const Runner& runner) {
    return runner.turn < std::min(end, winner_ ? winner_->turn : end);
  };
  while (std::ranges::any_of(runners_, isBehind)) {
    if (const std::optional<Ending> reason = stop_.reason()) {
      outcome.ending = *reason;
      return outcome;
    }
    if (takeTurnBefore(end, lock)) {
      callHelpers();
    } else {
      changed_.wait(lock);
    }
  }
  outcome.ending = Ending::kStalled;
  if (winner_ && winner_->turn < end) {
    // How far the others have come depends on the threads, so their effort is left out.
    outcome.effort = winner_->annealer.effort();
    outcome.record(winner_->annealer.solution(), 1);
  }
  return outcome;
}

// The runner's first turn from `from` on. Turns go round among those that have entered.
uint64_t Race::turnOf(size_t runner, uint64_t from) const {
  const auto enteredBy = [&](uint64_t turn) -> uint64_t {
    return std::ranges::upper_bound(entries_, turn) - entries_.begin();
  };
  while (from % enteredBy(from) != runner) ++from;
  return from;
}

// Takes the earliest turn that is free and can still win. Returns false if there is none.
bool Race::takeTurnBefore(uint64_t end, Lock& lock) {
  if (winner_) end = std::min(end, winner_->turn);
  const auto freeTurn = [](const Runner& runner) { return runner.isBusy ? kNoLimit : runner.turn; };
  Runner& runner = *std::ranges::min_element(runners_, {}, freeTurn);
  if (freeTurn(runner) >= end) return false;

  runner.isBusy = true;
  lock.unlock();
  bool isSolved = false;
  for (int step = 0; step < kStepsPerTurn && !isSolved; ++step) isSolved = runner.annealer.step();
  lock.lock();
  runner.isBusy = false;
  if (!isSolved) {
    runner.turn = turnOf(&runner - runners_.data(), runner.turn + 1);
  } else if (!winner_ || runner.turn < winner_->turn) {
    winner_ = &runner;
  }
  changed_.notify_all();
  return true;
}

void Race::callHelpers() {
  if (hasCalledHelpers_ || crew_.threads == 1 || winner_ || !crew_.isFree()) return;
  hasCalledHelpers_ = true;
  try {
    while (helpers_.size() < std::min<size_t>(crew_.threads - 1, kRunners)) {
      helpers_.emplace_back([this] { help(); });
    }
  } catch (const std::system_error&) {
    // The system allows no more threads, and fewer will do.
  }
}

void Race::help() {
  Lock lock(mutex_);
  while (!isOver_) {
    if (!crew_.isFree() || !takeTurnBefore(horizon_, lock)) changed_.wait(lock);
  }
}

}  // namespace sudoku
