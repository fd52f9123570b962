#include "io/read/cells.h"

namespace sudoku {
namespace {

// An ASCII text and the characters that stand for it: in UTF-8, then as bytes of Windows-1252.
constexpr std::pair<std::string_view, std::string_view> kLookAlikes[] = {
    {"|", "│ ┃ ┆ ┇ ┊ ┋ ╎ ╏ ║ ¦ \xA6"},
    {"", "\uFEFF \u200B \u200C \u200D \u200E \u200F \u2060 \u00AD \xAD \x1A"},
    {" ", "\u00A0 \u202F \u205F \u3000 \xA0 \v \f"},
    {"-", "‐ ‑ ‒ – — ― − \x96 \x97"},
    {".", "· • ∙ ⋅ ・ □ ◻ ☐ \xB7 \x95"},
    {"...", "… \x85"},  // what a word processor makes of three blanks
    {"*", "× ∗ \xD7"},
    {"\"", "“ ” „ \x93 \x94"},
    {"'", "‘ ’ \x91 \x92"},
};

std::string lookAlike(std::string_view character) {
  for (const auto& [ascii, characters] : kLookAlikes) {
    if (contains(characters, character) && isOneOf(character, characters))
      return std::string(ascii);
  }
  if (character >= "\u2000" && character <= "\u200A") return " ";
  if (character >= "─" && character <= "╿") return "+";  // strokes of a frame, never blanks
  // Wide signs come in ASCII's order, and the last byte has six of their bits.
  if (character >= "！" && character <= "～")
    return {static_cast<char>(character.back() - "！"[2] + '!' + (character >= "｀" ? 64 : 0))};
  return character.starts_with("\x1B[") ? "" : std::string{kForeign};
}

}  // namespace

std::string toAscii(std::string_view text) {
  return R"(\e\[[\d;]*.?|[\xC2-\xFF][\x80-\xBF]*|[^\t\n -~])"_re.replacedIn(text, lookAlike);
}

}  // namespace sudoku
