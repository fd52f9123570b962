#pragma once

#include <memory>
#include <span>

#include "core/lone_search.h"
#include "core/memory_gate.h"
#include "engines/engine.h"

namespace sudoku {

// Runs one engine within the limits, and sees to it that it stops in time.
class Supervisor {
 public:
  explicit Supervisor(const Limits& limits, int threads = 1) : limits_(limits), lone_(threads) {}

  // Overwrites each job's outcome.
  void run(const Engine& engine, Goal goal, std::span<const Job> jobs) const;

 private:
  Outcome runAlone(const Engine& engine, Goal goal, const Job& job) const;

  Limits limits_;
  LoneSearch lone_;
  std::shared_ptr<MemoryGate> gate_ = std::make_shared<MemoryGate>();  // searches may outlive us
};

}  // namespace sudoku
