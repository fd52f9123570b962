// When a search must give up.
#pragma once

#include <chrono>
#include <csignal>
#include <optional>

#include "grid/outcome.h"

namespace sudoku {

using Clock = std::chrono::steady_clock;

inline double secondsSince(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

inline constexpr std::sig_atomic_t kNeverInterrupted = 0;

// A flag that stops a search is a sig_atomic_t, which a signal handler may set and the textbook can
// read. These two make it safe between threads as well.
inline bool isRaised(const volatile std::sig_atomic_t& flag) {
  return __atomic_load_n(&flag, __ATOMIC_RELAXED) != 0;
}
inline void raiseFlag(volatile std::sig_atomic_t& flag) {
  __atomic_store_n(&flag, 1, __ATOMIC_RELAXED);
}

// They hold for each puzzle by itself, over all attempts on it.
struct Limits {
  std::optional<double> seconds;
  const volatile std::sig_atomic_t* interrupted = &kNeverInterrupted;
  uint64_t bytes = uint64_t{2} << 30;

  // Whether anyone reads an outcome's seconds. Timing a lone 9x9 adds a twentieth to it.
  bool reportsSeconds = true;
};

// The limits of one attempt, whose clock starts here.
class Stop {
 public:
  explicit Stop(const Limits& limits = {}, double secondsSpent = 0)
      : limits_(limits), secondsSpent_(secondsSpent) {}

  const Limits& limits() const { return limits_; }
  double elapsed() const { return isTimed() ? secondsSince(start_) : 0; }

  // Why the search must end now, if it must. It may read the clock, so hot loops ask sparingly.
  std::optional<Ending> reason() const {
    if (isRaised(*limits_.interrupted)) return Ending::kInterrupted;
    if (limits_.seconds && secondsSpent_ + elapsed() >= *limits_.seconds) return Ending::kTimeLimit;
    return std::nullopt;
  }

 private:
  bool isTimed() const { return limits_.seconds || limits_.reportsSeconds; }

  Limits limits_;
  double secondsSpent_;  // by earlier attempts
  Clock::time_point start_ = isTimed() ? Clock::now() : Clock::time_point();
};

}  // namespace sudoku
