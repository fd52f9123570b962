#define FMT_HEADER_ONLY
#include "base/formatted.h"

#include <fmt/format.h>

namespace sudoku {

std::string formattedFrom(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

}  // namespace sudoku
