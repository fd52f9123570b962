// Highway, for the files that are compiled once per target, each into a namespace of its own.
// Highway marks just their functions with the instruction set. A compiler flag would reach the
// standard library's inline functions too, which older CPUs share.
#pragma once

#include <hwy/highway.h>

// Unrolled loops keep their vectors in registers. Where vectors are emulated, or under a sanitizer,
// they would only slow the build.
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128 && !HWY_IS_ASAN && !HWY_IS_TSAN
#define SUDOKU_UNROLL _Pragma("GCC unroll 16")
#else
#define SUDOKU_UNROLL
#endif
