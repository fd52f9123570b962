// When a search must give up.
#pragma once

#include <chrono>
#include <csignal>
#include <optional>

#include "grid/outcome.h"

namespace sudoku {

using Clock = std::chrono::steady_clock;

inline double secondsBetween(Clock::time_point start, Clock::time_point end) {
  return std::chrono::duration<double>(end - start).count();
}

inline double secondsSince(Clock::time_point start) {
  return secondsBetween(start, Clock::now());
}

inline constexpr std::sig_atomic_t kNeverInterrupted = 0;

struct Limits {
  std::optional<double> seconds;  // for each puzzle
  const volatile std::sig_atomic_t* interrupted = &kNeverInterrupted;
};

// The limits of one search, whose clock starts here.
class Stop {
 public:
  explicit Stop(const Limits& limits = {}) : limits_(limits) {}

  const Limits& limits() const { return limits_; }
  double elapsed() const { return secondsSince(start_); }

  // Why the search must end now, if it must. It may read the clock, so hot loops ask sparingly.
  std::optional<Ending> reason() const {
    if (*limits_.interrupted) return Ending::kInterrupted;
    if (limits_.seconds && elapsed() >= *limits_.seconds) return Ending::kTimeLimit;
    return std::nullopt;
  }

 private:
  Limits limits_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace sudoku
