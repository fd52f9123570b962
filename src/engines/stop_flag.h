#pragma once

#include <csignal>
#include <ctime>
#include <optional>

#include "engines/stop.h"

namespace sudoku {

// A Stop as a bare flag, for the textbook loop, which may call nothing that would show in its
// profile. Under a time limit a timer signal keeps the flag current; a watchdog thread would
// disturb gprof.
class StopFlag {
 public:
  explicit StopFlag(const Stop& stop);
  ~StopFlag();
  StopFlag(const StopFlag&) = delete;
  StopFlag& operator=(const StopFlag&) = delete;

  const volatile std::sig_atomic_t& flag() const {
    return timer_ ? raised_ : *stop_.limits().interrupted;
  }

 private:
  static void onTick(int signal, siginfo_t* info, void* context);

  const Stop& stop_;
  volatile std::sig_atomic_t raised_ = 0;
  std::optional<timer_t> timer_;
};

}  // namespace sudoku
