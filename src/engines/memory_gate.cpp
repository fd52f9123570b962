#include "engines/memory_gate.h"

namespace sudoku {
namespace {

constexpr int kAllShares = 16;

int sharesFor(Shape shape) {
  if (shape.size() <= 16) return 0;
  if (shape.size() <= 25) return 1;
  return shape.size() <= 36 ? 4 : kAllShares;
}

}  // namespace

MemoryGate::Pass::Pass(MemoryGate& gate, Shape shape) : gate_(gate), shares_(sharesFor(shape)) {
  std::unique_lock lock(gate_.mutex_);
  gate_.freed_.wait(lock, [&] { return gate_.sharesTaken_ + shares_ <= kAllShares; });
  gate_.sharesTaken_ += shares_;
}

MemoryGate::Pass::~Pass() {
  const std::lock_guard lock(gate_.mutex_);
  gate_.sharesTaken_ -= shares_;
  gate_.freed_.notify_all();
}

}  // namespace sudoku
