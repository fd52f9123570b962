// The kernel for AVX2. Highway marks just these functions with the instruction set. A compiler
// flag would reach the standard library's inline functions too, which older CPUs share.
#ifdef __x86_64__

#define HWY_BASELINE_TARGETS HWY_AVX2
#define HWY_COMPILE_ONLY_STATIC
#include "engines/simd/sliced_kernel.h"

std::unique_ptr<sudoku::simd::Kernel> sudoku::simd::makeAvx2Kernel() {
  return HWY_NAMESPACE::makeKernel();
}

#endif
