#include "engines/anneal/annealing_runner.h"

#include <algorithm>

#include "engines/anneal/anneal.h"

namespace sudoku {
namespace {

constexpr uint64_t kStepsPerTurn = 32;  // under a millisecond

// Every annealer spends its first coolings on going too fast. So that one thread does not pay for
// that eight times over, each starts when the race is this many times as old as for the last.
constexpr uint64_t kAgeRatioOfStarts = 4;

}  // namespace

AnnealingRunner::AnnealingRunner(const ExactCover& cover, int number)
    : cover_(cover),
      number_(number),
      starts_{0, 1 + Thermostat::stepsOfFirstCooling(cover) / kStepsPerTurn} {
  for (int i = 2; i < kCount; ++i) starts_[i] = starts_[i - 1] * kAgeRatioOfStarts;
  turn_ = starts_[number];
  skipOthersTurns();
}

uint64_t AnnealingRunner::time() const {
  return turn_ * kStepsPerTurn * Annealer::kDrawsPerStep;
}

std::optional<Outcome> AnnealingRunner::takeTurn() {
  if (!annealer_) annealer_.emplace(cover_, number_);
  for (uint64_t step = 0; step < kStepsPerTurn; ++step) {
    if (!annealer_->step()) continue;
    Outcome outcome;
    outcome.engine = kAnnealName;
    outcome.effort = annealer_->effort();
    outcome.record(annealer_->solution(), 1);
    return outcome;
  }
  ++turn_;
  skipOthersTurns();
  return std::nullopt;
}

void AnnealingRunner::skipOthersTurns() {
  const auto started = [&] { return std::ranges::upper_bound(starts_, turn_) - starts_.begin(); };
  while (static_cast<int>(turn_ % started()) != number_) ++turn_;
}

}  // namespace sudoku
