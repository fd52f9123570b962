// The kernel for any CPU, on Highway's emulated vectors.
#define HWY_COMPILE_ONLY_EMU128
#include "engines/simd/sliced_kernel.h"

std::unique_ptr<sudoku::simd::Kernel> sudoku::simd::makePortableKernel() {
  return HWY_NAMESPACE::makeKernel();
}
