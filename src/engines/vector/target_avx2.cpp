#ifdef __x86_64__

#define HWY_BASELINE_TARGETS HWY_AVX2
#define HWY_COMPILE_ONLY_STATIC
#include "engines/vector/this_target.h"

constinit const sudoku::Target sudoku::kAvx2 = HWY_NAMESPACE::thisTarget("avx2");

#endif
