#include "core/memory_gate.h"

#include <malloc.h>

namespace sudoku {
namespace {

constexpr int kAllShares = 16;

int sharesFor(Shape shape) {
  if (shape.size() <= 16) return 0;
  if (shape.size() <= 25) return 1;
  return shape.size() <= 36 ? 4 : kAllShares;
}

}  // namespace

MemoryGate::Pass MemoryGate::enter(Shape shape, const volatile std::sig_atomic_t& interrupted) {
  const int shares = sharesFor(shape);
  if (shares == 0) return nullptr;
  std::unique_lock lock(mutex_);
  while (sharesTaken_ + shares > kAllShares) {
    if (interrupted) return nullptr;
    freed_.wait_for(lock, std::chrono::milliseconds(50));
  }
  sharesTaken_ += shares;
  return {nullptr, [gate = shared_from_this(), shares](void* /*none*/) { gate->leave(shares); }};
}

void MemoryGate::leave(int shares) {
  // Each thread has a heap of its own, which would keep what its largest search has freed.
  if (shares > 1) malloc_trim(0);
  const std::lock_guard lock(mutex_);
  sharesTaken_ -= shares;
  freed_.notify_all();
}

}  // namespace sudoku
