#pragma once

#include <condition_variable>
#include <csignal>
#include <memory>
#include <mutex>

#include "grid/shape.h"

namespace sudoku {

// The memory limit is each puzzle's own, so many threads could take many times as much. The gate
// makes large searches take turns. That changes when a puzzle is answered, never what the answer
// is.
class MemoryGate : public std::enable_shared_from_this<MemoryGate> {
 public:
  // The room is given back with the last copy.
  using Pass = std::shared_ptr<void>;

  // Waits until there is room, or until it is interrupted.
  Pass enter(Shape shape, const volatile std::sig_atomic_t& interrupted);

 private:
  void leave(int shares);

  std::mutex mutex_;
  std::condition_variable freed_;
  int sharesTaken_ = 0;
};

}  // namespace sudoku
