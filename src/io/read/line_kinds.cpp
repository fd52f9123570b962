#include "io/read/line_kinds.h"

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

// Prose has no word this long.
bool isCode(std::string_view word) {
  const auto isOfProse = [](char sign) { return isLetter(sign) || sign == kForeign; };
  return word.size() >= 40 && !isChecksum(word) && word.find_first_of("/\\") > word.size() &&
         5 * std::ranges::count_if(word, isOfProse) < 4 * std::ssize(word) &&
         std::ranges::any_of(word, [](char sign) { return isDigit(sign) || sign == '^'; });
}

// The text with each number as one 0, and in lower case: "R10C2" gives "r0c0".
std::string patternOf(std::string_view text) {
  std::string pattern;
  for (const char sign : lowerCase(text)) {
    if (!isDigit(sign) || !pattern.ends_with('0')) pattern += isDigit(sign) ? '0' : sign;
  }
  return pattern;
}

int countIn(std::string_view text, std::string_view part) {
  int count = 0;
  for (size_t at = 0; (at = text.find(part, at)) < text.size(); at += part.size()) ++count;
  return count;
}

// Words, as against single letters and the x of blanks.
int countWords(std::string_view text) {
  int count = 0;
  for (int run = 0; const char sign : text) {
    run = isLetter(sign) && !mayBeBlank(sign) ? run + 1 : 0;
    count += run == 3 ? 1 : 0;
  }
  return count;
}

// Without "Row 3:", or what comes before an array in source code.
std::string_view withoutLead(std::string_view line) {
  const size_t array = line.find_first_of("[{", line.find('='));
  if (array < line.size()) return line.substr(array);
  const size_t colon = line.find(':');
  const std::string start = lowerCase(trimmed(line).substr(0, 3));
  const bool isNamed = colon < 10 && (start == "row" || (start[0] == 'r' && isDigit(start[1])));
  return isNamed ? line.substr(colon + 1) : line;
}

Look lookOfProse(std::string_view line, const Row& row) {
  const std::vector<std::string_view> words = splitWords(line, " \t,;:");
  if (std::ranges::any_of(words, isCode)) return Look::kCode;
  const bool mayHaveCells = std::ranges::count_if(words, isNumber) >= 3 && countWords(line) <= 2;
  if (readTitle(line).statesRules()) return mayHaveCells ? Look::kCellList : Look::kTitle;
  const Cells& cells = row.likeliest();
  const size_t digits =
      std::ranges::count_if(cells, [](Cell cell) { return isDigit(cell) || isSurelyBlank(cell); });
  // A row with a slip or two in it is data, whatever else it may be.
  if (cells.size() >= 9 && 4 * digits > 3 * cells.size() && !isLetter(line[0])) return Look::kRow;
  const bool hasNumbers =
      countIn(patternOf(line), "0") >= 2 + countWords(line) && countWords(line) <= 3;
  const bool mayMapCages = cells.size() == 9 && (words.size() == 1 || words.size() == 9);
  if (hasNumbers || mayMapCages) return Look::kListItem;
  const bool mayBeRow = 2 * digits > cells.size() || isDigit(line[0]) || line[0] == '.';
  return mayBeRow ? Look::kHeading : Look::kTitle;
}

Look lookOf(std::string_view line, const Row& row, const ReadOptions& options) {
  const ptrdiff_t width = std::ssize(row.likeliest());
  if (width == 0 || (row.filler != 0 && width < 4 && width != options.size()))
    return Look::kDivider;
  if (line.empty()) return Look::kRow;  // of empty fields
  if (startsWithDate(line) || isChecksum(line) || isAdornedNumber(line)) return Look::kTitle;
  if (row.isProse) return lookOfProse(line, row);
  if (columnsCounted(row) > 0) return Look::kHeading;
  if (width == options.size()) return Look::kRow;
  // The letters of "week-2-b-hard" could all be digits of a large grid.
  const bool isName = row.isPacked && width < 40 && isLetter(line[0]) && countWords(line) > 0 &&
                      !isCommonSize(static_cast<int>(width)) && repeatsAGiven(row.likeliest());
  return isName || isShortNumber(line, row) ? Look::kHeading : Look::kRow;
}

}  // namespace

bool hasHashBlanks(std::string_view line) {
  if (std::ranges::count(line, '#') < 2 || !consistsOf(line, "#123456789 \t,;|")) return false;
  const auto words = splitWords(line, " \t,;|");
  const auto isAlike = [&](auto word) { return word.size() == words[0].size(); };
  const size_t cells = words.size() * words[0].size();
  const bool isRow = cells == kClassic.size() && std::ranges::all_of(words, isAlike);
  return (isRow || words[0].size() >= 40 || cells == kClassic.cellCount()) &&
         std::ranges::any_of(line, isDigit);
}

std::string_view withoutComment(std::string_view line, const ReadOptions& options) {
  size_t start = contains(options.symbols, '/') ? line.size() : line.find("//");
  if (start < line.size() && start > 0 && line[start - 1] == ':') start = line.size();  // a link
  // Within a word a mark is a slip or the 36th digit, and within a frame it points at a cell.
  const size_t frameEnd = trimmed(line).starts_with('|') ? line.rfind('|') : 0;
  for (const char mark : unlessSymbols(hasHashBlanks(line) ? "%" : "#%", options)) {
    size_t at = line.find(mark, frameEnd);
    while (at < line.size() &&
           ((at > 0 && !contains(" \t,;", line[at - 1])) || isErrorValue(line.substr(at)))) {
      at = line.find(mark, at + 1);
    }
    start = std::min(start, at);
  }
  return line.substr(0, start);
}

bool isDivider(std::string_view line, const ReadOptions& options) {
  if (!consistsOf(line, unlessSymbols(" \t|!:+-=_*.~'`#", options))) return false;
  if (line.starts_with("|") && consistsOf(line, "|-: ")) return false;  // Markdown's, or blanks
  const auto hasAny = [&](const char* signs) { return line.find_first_of(signs) < line.size(); };
  return hasAny("+=~`#") || (contains(line, "---") && hasAny("*.':_"));
}

bool isErrorValue(std::string_view text) {
  constexpr std::array kErrors = {"#N/A", "#REF!", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!"};
  return std::ranges::any_of(kErrors, [&](const char* error) { return text.starts_with(error); });
}

bool isCellName(std::string_view word) {
  const bool isOfChess = word.size() == 2 && word[0] >= 'A' && word[0] <= 'I' && isDigit(word[1]);
  return isOfChess || (word.size() <= 8 && patternOf(word) == "r0c0");
}

bool listsCells(std::string_view text) {
  if (text.size() < 5 || std::ranges::count_if(text, isDigit) < 2) return false;
  std::string pattern = patternOf(text);
  // Two pairs alone may be the boxes of a 4x4's row, and "C1 C2 C3" alone may head its columns.
  const auto words = splitWords(pattern, " \t");
  ptrdiff_t cells = words.size() > 2 ? std::ranges::count(words, "0,0") : 0;
  const auto names = splitWords(text, " \t,;:=+<>()[]");
  if (std::ranges::any_of(names, isNumber) || text.find_first_of("<>=") < text.size())
    cells += std::ranges::count_if(names,
                                   [](auto name) { return name.size() == 2 && isCellName(name); });
  std::erase(pattern, ' ');
  cells += countIn(pattern, "r0c0") + countIn(pattern, "(0,0)") + countIn(pattern, "[0,0]");
  return cells >= std::max(2, countWords(text));
}

Row rowOfLine(std::string_view line, Place place, const ReadOptions& options) {
  const std::string_view cells = options.symbols.empty() ? withoutLead(line) : line;
  Row row = splitRow(cells, options);
  row.look = listsCells(line) ? Look::kCellList : lookOf(trimmed(cells, " \t,;\""), row, options);
  row.place = std::move(place);
  row.text = row.look == Look::kRow ? cells : line;
  return row;
}

}  // namespace sudoku
