#include "engines/simd/simd.h"

#include "engines/simd/kernel.h"
#include "engines/simd/lanes.h"

namespace sudoku {
namespace simd {

void solveOn(const Target& target, std::span<const Job> jobs, Goal goal, const Limits& limits) {
  const std::unique_ptr<Kernel> kernel = target.makeKernel();
  const Unsettled unsettled = runFirstStage(*kernel, jobs, goal);
  std::make_unique<Lanes>(*kernel, unsettled, goal, limits)->run();
}

}  // namespace simd

void solveSimd(std::span<const Job> jobs, Goal goal, const Limits& limits) {
  simd::solveOn(supportedTargets().front(), jobs, goal, limits);
}

}  // namespace sudoku
