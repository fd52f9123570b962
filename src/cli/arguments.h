// What a word of the command line is.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "grid/shape.h"

namespace sudoku {

// 81 digits and blanks: a puzzle, given in place of a file.
bool isPuzzleArgument(std::string_view word);

// Decimal digits with an optional sign, of any length.
bool isInteger(std::string_view word);

// Nothing if it is not an integer or does not fit.
std::optional<int64_t> parseInteger(std::string_view word);

// "2x3" is boxes of 2 rows and 3 columns. Nothing if it is not a shape up to kMaxSize.
std::optional<Shape> parseBox(std::string_view word);

}  // namespace sudoku
