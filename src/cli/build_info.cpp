#include "cli/build_info.h"

#include "base/formatted.h"
#include "engines/vector/targets.h"

namespace sudoku {

std::string versionText() {
#ifdef __clang__
  constexpr std::string_view kCompiler = __VERSION__;
#else
  constexpr std::string_view kCompiler = "g++ " __VERSION__;
#endif
  return formatted("sudoku {}\nsimd: {}\ncompiler: {}\nflags: {}\n", SUDOKU_VERSION,
                   supportedTargets().front().name, kCompiler, SUDOKU_FLAGS);
}

}  // namespace sudoku
