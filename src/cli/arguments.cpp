#include "cli/arguments.h"

#include <charconv>

namespace sudoku {

bool isPuzzleArgument(std::string_view word) {
  return word.size() == kClassic.cellCount() &&
         word.find_first_not_of("0123456789._*-xX") == std::string_view::npos;
}

bool isInteger(std::string_view word) {
  if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<int64_t> parseInteger(std::string_view word) {
  if (!isInteger(word)) return std::nullopt;
  if (word.starts_with('+')) word.remove_prefix(1);
  int64_t value = 0;
  if (std::from_chars(word.begin(), word.end(), value).ec != std::errc()) return std::nullopt;
  return value;
}

std::optional<Shape> parseBox(std::string_view word) {
  const size_t cross = word.find_first_of("xX");
  if (cross == std::string_view::npos) return std::nullopt;
  const int64_t rows = parseInteger(word.substr(0, cross)).value_or(0);
  const int64_t columns = parseInteger(word.substr(cross + 1)).value_or(0);
  if (rows < 1 || columns < 1 || rows > kMaxSize / columns) return std::nullopt;
  return Shape(static_cast<int>(rows), static_cast<int>(columns));
}

}  // namespace sudoku
