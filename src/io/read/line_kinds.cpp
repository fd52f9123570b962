#include "io/read/line_kinds.h"

#include <algorithm>

#include "io/read/one_line.h"
#include "io/read/vote.h"

namespace sudoku {
namespace {

// 2024-01-31, 31.01.2024 and 1/31/2024, perhaps with a time, would pass for rows with blanks.
bool startsWithDate(std::string_view line) {
  const std::string_view date = line.substr(0, line.find_first_of(" T,"));
  const auto parts = splitWords(date, "-./");
  if (parts.size() != 3 || !consistsOf(date, "0123456789-./")) return false;
  const std::string_view year = parts[0].size() == 4 ? parts[0] : parts[2];
  return year.size() == 4 && (year.starts_with("19") || year.starts_with("20")) &&
         (date.size() == 10 || std::ranges::count(date, '/') == 2) &&
         parts[0].size() + parts[1].size() + parts[2].size() + 2 == date.size() &&
         parts[1].size() <= 2;
}

// Such as "*** 12 ***".
bool isAdornedNumber(std::string_view line) {
  const auto words = splitWords(line, " ");
  return words.size() == 3 && words[0] == words[2] && consistsOf(words[0], "-*_") &&
         words[1].size() != words[0].size() && consistsOf(words[1], "0123456789");
}

// Some files end with their MD5 or SHA.
bool isChecksum(std::string_view line) {
  return (line.size() == 32 || line.size() == 40 || line.size() == 64) &&
         consistsOf(line, "0123456789abcdef") && std::ranges::count_if(line, isLetter) > 3 &&
         repeatsAGiven(cellPerSign(line));
}

// A count, a year, a rating or a version, and the sizes in a header.
bool isShortNumber(std::string_view line, const Row& row) {
  const size_t cells = row.likeliest().size();
  if (cells < 3 || (cells == 3 && row.isPacked && splitWords(line, " \t,;|").size() < 3)) {
    return std::ranges::count(line, '|') < 3;
  }
  return cells <= 6 && isDigit(line[0]) && consistsOf(line, "0123456789.:/ \t") &&
         !contains(line, "..") && !line.starts_with("0 ");
}

// Prose has no word this long, and no list of settings such as r1c2=5.
bool looksLikeData(std::string_view line) {
  const auto isCode = [](std::string_view word) {
    const auto isOfProse = [](char sign) { return isLetter(sign) || sign == kForeign; };
    return word.size() >= 40 && !isChecksum(word) && word.find_first_of("/\\") > word.size() &&
           5 * std::ranges::count_if(word, isOfProse) < 4 * std::ssize(word) &&
           std::ranges::any_of(word, [](char sign) { return isDigit(sign) || sign == '^'; });
  };
  return std::ranges::any_of(splitWords(line, " \t,;"), isCode) ||
         (std::ranges::count(line, '=') >= 9 && std::ranges::count_if(line, isDigit) >= 27);
}

}  // namespace

std::string_view withoutComment(std::string_view line, const ReadOptions& options) {
  size_t start = contains(options.symbols, '/') ? line.size() : line.find("//");
  for (const char mark : unlessSymbols(hasHashBlanks(line) ? "%" : "#%", options)) {
    size_t at = line.find(mark);
    // In the middle of a word it is a mistyped cell, or the 36th digit.
    while (at < line.size() &&
           ((at > 0 && !contains(" \t,;", line[at - 1])) || isErrorValue(line.substr(at)))) {
      at = line.find(mark, at + 1);
    }
    start = std::min(start, at);
  }
  return line.substr(0, start);
}

std::string_view withoutCodeTags(std::string_view line) {
  if (line.starts_with("[code]")) line.remove_prefix(line.find(']') + 1);
  return trimmed(line).ends_with("[/code]") ? line.substr(0, line.rfind('[')) : line;
}

std::string_view withoutLead(std::string_view line) {
  const size_t array = line.find_first_of("[{", line.find('='));
  if (array < line.size()) return line.substr(array);
  const size_t colon = line.find(':');
  const std::string start = lowerCase(trimmed(line).substr(0, 3));
  const bool isNamed = colon < 10 && (start == "row" || (start[0] == 'r' && isDigit(start[1])));
  return isNamed ? line.substr(colon + 1) : line;
}

bool isRule(std::string_view line, const ReadOptions& options) {
  if (!consistsOf(line, unlessSymbols(" \t|!:+-=_*.~'`#", options))) return false;
  if (line.starts_with("|") && consistsOf(line, "|-: ")) return false;  // Markdown's, or blanks
  const auto hasAny = [&](const char* signs) { return line.find_first_of(signs) < line.size(); };
  return hasAny("+=~`#") || (contains(line, "---") && hasAny("*.':_"));
}

bool isErrorValue(std::string_view text) {
  constexpr std::array kErrors = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!"};
  return std::ranges::any_of(kErrors, [&](const char* error) { return text.starts_with(error); });
}

Look lookOf(std::string_view line, const Row& row, const ReadOptions& options) {
  line = trimmed(line, " \t,;\"");
  const Cells& cells = row.likeliest();
  if (startsWithDate(line) || isChecksum(line) || isAdornedNumber(line)) return Look::kTitle;
  if (row.isProse) {
    if (looksLikeData(line)) return Look::kUnknownData;
    const size_t digits = std::ranges::count_if(
        cells, [](Cell cell) { return isDigit(cell) || isSurelyBlank(cell); });
    // A row with a slip or two in it is data, whatever else it may be.
    if (cells.size() >= 9 && 4 * digits > 3 * cells.size() && !isLetter(line[0])) return Look::kRow;
    return 2 * digits > cells.size() || isDigit(line[0]) || line[0] == '.' ? Look::kHeading
                                                                           : Look::kTitle;
  }
  if (std::ssize(cells) == options.size() && columnsCounted(row) == 0) return Look::kRow;
  return columnsCounted(row) > 0 || isShortNumber(line, row) ? Look::kHeading : Look::kRow;
}

}  // namespace sudoku
