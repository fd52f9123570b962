#include "io/read/ascii.h"

#include <algorithm>
#include <array>

namespace sudoku {
namespace {

constexpr char kDropped = 0;

struct LookAlikes {
  char sign;
  std::u32string_view characters;
};

constexpr std::array kLookAlikes = {
    LookAlikes{kDropped, U"\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\u00AD\x1A"},
    LookAlikes{' ', U"\v\f\u00A0\u202F\u205F\u3000"},
    LookAlikes{'|', U"│┃┆┇┊┋╎╏║¦"},
    LookAlikes{'-', U"‐‑‒–—―−\x96\x97"},
    LookAlikes{'.', U"·•∙⋅・□◻☐\x95"},
    LookAlikes{'*', U"×∗"},
    LookAlikes{'"', U"“”„\x93\x94"},
    LookAlikes{'\'', U"‘’\x91\x92"},
};

char lookAlike(char32_t character) {
  for (const LookAlikes& row : kLookAlikes) {
    if (row.characters.find(character) != std::u32string_view::npos) return row.sign;
  }
  if (character >= 0x2000 && character <= 0x200A) return ' ';
  if (character >= 0x2500 && character < 0x2580) return '+';  // strokes of a frame, never blanks
  if (character > 0xFF00 && character < 0xFF5F) return static_cast<char>(character - 0xFEE0);
  return kForeign;
}

char32_t takeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  const size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC2 ? 1 : 0;
  if (more == 0 || more > text.size()) return lead;
  char32_t character = lead & 0x3F >> more;
  for (const char byte : text.substr(0, more)) {
    if ((byte & 0xC0) != 0x80) return lead;
    character = character << 6 | (byte & 0x3F);
  }
  text.remove_prefix(more);
  return character;
}

bool isPlain(char sign) {
  return (sign >= ' ' && sign <= '~') || sign == '\t';
}

}  // namespace

std::string toAscii(std::string_view text) {
  std::string ascii;
  while (true) {
    const size_t plain = std::ranges::find_if_not(text, isPlain) - text.begin();
    ascii += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return ascii;
    if (text.starts_with("\x1B[")) {
      text.remove_prefix(std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1);
    } else if (text.starts_with("…")) {  // what a word processor makes of three blanks
      ascii += "...";
      takeCharacter(text);
    } else if (const char sign = lookAlike(takeCharacter(text)); sign != kDropped) {
      ascii += sign;
    }
  }
}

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
