#pragma once

#include <condition_variable>
#include <mutex>

#include "grid/shape.h"

namespace sudoku {

// Lets only so many large searches run at once as fit the memory limit together. Without it, more
// threads could turn an answer into "unknown".
class MemoryGate {
 public:
  class Pass {
   public:
    // Waits until there is room.
    Pass(MemoryGate& gate, Shape shape);
    ~Pass();
    Pass(const Pass&) = delete;
    Pass& operator=(const Pass&) = delete;

   private:
    MemoryGate& gate_;
    int shares_;
  };

 private:
  std::mutex mutex_;
  std::condition_variable freed_;
  int sharesTaken_ = 0;
};

}  // namespace sudoku
