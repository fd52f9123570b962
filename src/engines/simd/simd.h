// The bit-sliced engine for 9x9: each bit of a vector belongs to another search.
// docs/performance.md has the picture. kernel.h divides the scalar half from the vector half.
#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engines/engine.h"

namespace sudoku {
namespace simd {

constexpr std::string_view kName = "simd";

class Kernel;

struct Target {
  std::string_view name;
  std::unique_ptr<Kernel> (*makeKernel)();
};

// The instruction sets that this CPU runs, best first. All give the same outcomes.
std::vector<Target> supportedTargets();

void solveOn(const Target& target, std::span<const Job> jobs, Goal goal, const Limits& limits);

}  // namespace simd

// Some jobs may end as kStalled, since sparse grids can defeat any fixed rule for branching.
void solveSimd(std::span<const Job> jobs, Goal goal, const Limits& limits);

}  // namespace sudoku
