#pragma once

#include <string>
#include <string_view>

namespace sudoku {

// Stands for a character that has no ASCII look-alike.
constexpr char kForeign = '\x7F';

// One byte a character, so that columns stay in place: frames become "|-+", wide digits plain ones,
// and so on. Colour codes and signs of no width go.
std::string toAscii(std::string_view text);

}  // namespace sudoku
