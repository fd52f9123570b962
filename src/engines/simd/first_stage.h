// Most easy puzzles need no guess, yet every step of a search pays for history, branching and a
// stack. So a large batch first goes through a stage that only deduces, 256 puzzles at a time.
#pragma once

#include <span>
#include <vector>

#include "engines/engine.h"
#include "engines/simd/kernel.h"

namespace sudoku::simd {

struct Unsettled {
  std::vector<Job> jobs;
  size_t started = 0;  // so many of them, from the first, have what was deduced as their solution
};

// Settles the jobs that it can. It stops early in a batch where few are that easy.
Unsettled runFirstStage(Kernel& kernel, std::span<const Job> jobs, Goal goal);

}  // namespace sudoku::simd
