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

}  // namespace sudoku
