// Threads and reordering, for every command.
#pragma once

#include <functional>
#include <memory>

#include "cli/batch/reply.h"

namespace sudoku {

// One thread's part in a run.
class Worker {
 public:
  enum class Took : uint8_t { kNothing, kLast, kMore };

  virtual ~Worker() = default;

  // Takes the next piece of work. Only one worker takes at a time, which fixes the order.
  virtual Took take() = 0;
  virtual void work(Reply& reply) = 0;
};

// Calls `deliver` with each reply, one at a time and in the order of taking. Other threads start
// only once there is a second piece of work. Workers get only a few replies ahead of a slow one, so
// memory stays bounded. The first exception calls `cancel`, which must end any wait in take(), and
// is rethrown.
void runWorkers(
    int threads, const std::function<std::unique_ptr<Worker>()>& makeWorker,
    const std::function<void(const Reply&)>& deliver, const std::function<void()>& cancel = [] {});

}  // namespace sudoku
