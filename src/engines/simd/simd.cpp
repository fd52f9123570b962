#include "engines/simd/simd.h"

#include "engines/simd/kernel.h"
#include "engines/simd/lanes.h"

namespace sudoku {
namespace simd {

// Highway's own dispatch lives in libhwy, which takes 5 ms to load; we use only its headers.
std::vector<Target> supportedTargets() {
  std::vector<Target> targets;
#ifdef __x86_64__
  const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool hasAvx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  if (hasAvx2 && hasAvx512) targets.push_back({"avx512", makeAvx512Kernel});
  if (hasAvx2) targets.push_back({"avx2", makeAvx2Kernel});
#endif
  targets.push_back({"portable", makePortableKernel});
  return targets;
}

void solveOn(const Target& target, std::span<const Job> jobs, Goal goal, const Limits& limits) {
  const std::unique_ptr<Kernel> kernel = target.makeKernel();
  std::make_unique<Lanes>(*kernel, jobs, goal, limits)->run();
}

}  // namespace simd

void solveSimd(std::span<const Job> jobs, Goal goal, const Limits& limits) {
  simd::solveOn(simd::supportedTargets().front(), jobs, goal, limits);
}

}  // namespace sudoku
