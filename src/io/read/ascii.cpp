#include "io/read/ascii.h"

#include <algorithm>
#include <map>

#include "base/text.h"

namespace sudoku {
namespace {

// An ASCII text and the characters that stand for it: in UTF-8, then as bytes of Windows-1252.
constexpr std::pair<std::string_view, std::string_view> kLookAlikes[] = {
    {"", "\uFEFF \u200B \u200C \u200D \u200E \u200F \u2060 \u00AD \xAD \x1A"},
    {" ", "\u00A0 \u2000 \u2001 \u2002 \u2003 \u2004 \u2005 \u2006 \u2007 \u2008 \u2009 \u200A"},
    {" ", "\u202F \u205F \u3000 \xA0 \v \f"},
    {"|", "│ ┃ ┆ ┇ ┊ ┋ ╎ ╏ ║ ¦ \xA6"},
    {"-", "‐ ‑ ‒ – — ― − \x96 \x97"},
    {".", "· • ∙ ⋅ ・ □ ◻ ☐ \xB7 \x95"},
    {"...", "… \x85"},  // what a word processor makes of three blanks
    {"*", "× ∗ \xD7"},
    {"\"", "“ ” „ \x93 \x94"},
    {"'", "‘ ’ \x91 \x92"},
};

std::string lookAlike(std::string_view character) {
  static const auto kByCharacter = [] {
    std::map<std::string_view, std::string_view> byCharacter;
    for (const auto& [ascii, characters] : kLookAlikes) {
      for (const std::string_view each : splitWords(characters, " ")) byCharacter[each] = ascii;
    }
    return byCharacter;
  }();
  if (const auto found = kByCharacter.find(character); found != kByCharacter.end()) {
    return std::string(found->second);
  }
  if (character >= "─" && character <= "╿") return "+";  // strokes of a frame, never blanks
  // Wide signs come in ASCII's order.
  if (character >= "！" && character <= "＿")
    return {static_cast<char>(character.back() - "！"[2] + '!')};
  if (character >= "｀" && character <= "～")
    return {static_cast<char>(character.back() - "｀"[2] + '`')};
  return {kForeign};
}

}  // namespace

std::string toAscii(std::string_view text) {
  const auto isPlain = [](char sign) {
    return (sign >= ' ' && sign <= '~') || contains("\t\n", sign);
  };
  std::string ascii;
  while (true) {
    const size_t plain = std::ranges::find_if_not(text, isPlain) - text.begin();
    ascii += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) return ascii;
    size_t length = 1;
    if (text.starts_with("\x1B[")) {
      length = std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1;
    } else {
      while (text >= "\xC2" && length < text.size() && (text[length] & 0xC0) == 0x80) ++length;
      ascii += lookAlike(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
}

}  // namespace sudoku
