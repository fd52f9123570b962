#ifdef __aarch64__

// Every arm64 has NEON. SVE will not do, since its vectors have no fixed size.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_COMPILE_ONLY_STATIC
#include "engines/vector/this_target.h"

constinit const sudoku::Target sudoku::kNeon = HWY_NAMESPACE::thisTarget("neon");

#endif
