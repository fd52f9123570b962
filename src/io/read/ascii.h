// Small tools for text. None depends on the locale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sudoku {

// Stands for a character that has no ASCII look-alike.
constexpr char kForeign = '\x7F';

constexpr bool isDigit(int sign) {
  return sign >= '0' && sign <= '9';
}
constexpr bool isLower(int sign) {
  return sign >= 'a' && sign <= 'z';
}
constexpr int toUpper(int sign) {
  return isLower(sign) ? sign - 'a' + 'A' : sign;
}
constexpr bool isLetter(int sign) {
  return toUpper(sign) >= 'A' && toUpper(sign) <= 'Z';
}
constexpr bool contains(std::string_view text, const auto& part) {
  return text.find(part) != std::string_view::npos;
}
constexpr bool consistsOf(std::string_view text, std::string_view signs) {
  return text.find_first_not_of(signs) == std::string_view::npos;
}

// One byte a character, so that columns stay in place: frames become "|-+", wide digits plain ones,
// and so on. Colour codes and signs of no width go. Bytes that are not UTF-8 are Windows-1252.
std::string toAscii(std::string_view text);

std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text, std::string_view edges = " \t");

// The pieces between any of the `separators`, without the empty ones.
std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators);

// The fields of a CSV line, empty ones too, without their quotes and outer spaces.
std::vector<std::string> splitFields(std::string_view text, char delimiter);

// A user's text in quotes for a message, cut short if it is long.
std::string excerpt(std::string_view text);

}  // namespace sudoku
