// For any CPU, on Highway's emulated vectors.
#define HWY_COMPILE_ONLY_EMU128
#include "engines/vector/this_target.h"

constinit const sudoku::Target sudoku::kPortable = HWY_NAMESPACE::thisTarget("portable");
