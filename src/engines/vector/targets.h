// The vector code of `single` and `simd` is written once, on Highway, and compiled once for each
// instruction set by the target_*.cpp files. All targets give the same outcomes.
#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "engines/engine.h"

namespace sudoku {
namespace simd {
class Kernel;
}

struct Target {
  std::string_view name;
  std::unique_ptr<simd::Kernel> (*makeKernel)();
  void (*searchSingle)(const Puzzle& puzzle, Goal goal, const Stop& stop, Outcome& outcome);
};

extern const Target kAvx512;
extern const Target kAvx2;
extern const Target kNeon;
extern const Target kPortable;

// Those that this CPU runs, best first.
std::span<const Target> supportedTargets();

// The hardest known puzzles take a few thousand guesses. Far more, with no solutions to show for
// them, means a flaw that only matching can see, so the engine stalls.
constexpr bool isOverBudget(uint64_t guesses, uint64_t solutions) {
  constexpr uint64_t kGuessBudget = 40'000;
  constexpr uint64_t kGuessesPerSolution = 8;
  return guesses > kGuessBudget + kGuessesPerSolution * solutions;
}

}  // namespace sudoku
