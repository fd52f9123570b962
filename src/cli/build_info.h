// How this program was built.
#pragma once

#include <string>

namespace sudoku {

// sudoku-pg runs on the main thread alone, because gprof loses the counts of the others.
#ifdef SUDOKU_PROFILED
constexpr bool kProfiled = true;
#else
constexpr bool kProfiled = false;
#endif

std::string versionText();

}  // namespace sudoku
