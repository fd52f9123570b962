#include "base/text.h"

#include <algorithm>
#include <array>

namespace sudoku {

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& sign : lower) {
    if (isLetter(sign)) sign = static_cast<char>(toUpper(sign) - 'A' + 'a');
  }
  return lower;
}

std::string_view trimmed(std::string_view text, std::string_view edges) {
  const size_t first = text.find_first_not_of(edges);
  if (first == std::string_view::npos) return "";
  return text.substr(first, text.find_last_not_of(edges) + 1 - first);
}

std::vector<std::string_view> splitWords(std::string_view text, std::string_view separators) {
  std::array<bool, 256> separates = {};
  for (const char sign : separators) separates[static_cast<unsigned char>(sign)] = true;
  std::vector<std::string_view> words;
  size_t start = 0;
  for (size_t at = 0; at <= text.size(); ++at) {
    if (at < text.size() && !separates[static_cast<unsigned char>(text[at])]) continue;
    if (at > start) words.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  return words;
}

std::vector<std::string_view> splitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  for (size_t end = 0; (end = text.find('\n')) < text.size(); text.remove_prefix(end + 1)) {
    lines.push_back(text.substr(0, end));
  }
  return lines;
}

std::vector<std::string> splitFields(std::string_view text, char delimiter) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == delimiter && !quoted) {
      fields.emplace_back();
    } else if (text[at] != '"') {
      fields.back() += text[at];
    } else if (quoted && text.substr(at + 1).starts_with('"')) {
      fields.back() += text[at++];
    } else {
      quoted = !quoted;
    }
  }
  for (std::string& field : fields) field = std::string(trimmed(field));
  return fields;
}

std::string excerpt(std::string_view text) {
  constexpr size_t kLongest = 200;
  text = trimmed(text, " ");
  if (text.size() <= kLongest) return std::string("'").append(text) + '\'';
  size_t length = kLongest;
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;
  return std::string("'").append(text.substr(0, length)).append("' and more");
}

}  // namespace sudoku
