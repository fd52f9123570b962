#pragma once

namespace sudoku {

// sudoku-pg runs on the main thread alone, because gprof loses the counts of the others.
#ifdef SUDOKU_PROFILED
constexpr bool kProfiled = true;
#else
constexpr bool kProfiled = false;
#endif

}  // namespace sudoku
