#include "engines/vector/targets.h"

#include <array>

namespace sudoku {

// Highway's own dispatch lives in libhwy, which takes 5 ms to load; we use only its headers.
std::span<const Target> supportedTargets() {
#if defined(__x86_64__)
  static const std::array kTargets = {kAvx512, kAvx2, kPortable};
  const bool hasAvx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  const bool hasAvx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw");
  return std::span(kTargets).subspan(!hasAvx2 ? 2 : hasAvx512 ? 0 : 1);
#elif defined(__aarch64__)
  static const std::array kTargets = {kNeon, kPortable};
  return kTargets;
#else
  return {&kPortable, 1};
#endif
}

}  // namespace sudoku
