#include "io/read/rows/rows.h"

namespace sudoku {
namespace {

// These would pass for rows with blanks.
bool isNumericTitle(std::string_view line) {
  return R"((?x)
      ((19|20)\d\d[-.]\d\d[-.]\d\d | \d\d[-.]\d\d[-.](19|20)\d\d      # a date, perhaps with a time
        | (19|20)\d\d/\d\d?/\d\d? | \d\d?/\d\d?/(19|20)\d\d) ([ T,].*)?
    | (?!\S\S\ \d\d\ |\S{3}\ \d{3}\ ) (?<adornment>[-*_]+) \ +\d+\ + \k<adornment>   # *** 12 ***
    | (?=(\d*+[a-f]){4}) [\da-f]{32} ([\da-f]{8} | [\da-f]{32})?      # an MD5 or a SHA
  )"_re.matches(line);
}

// A count, a year, a rating or a version, and the sizes in a header.
bool isShortNumber(std::string_view line, const Row& row) {
  if (row.width() < 3 ||
      (row.width() == 3 && row.isPacked && splitWords(line, " \t,;|").size() < 3))
    return std::ranges::count(line, '|') < 3;
  return row.width() <= 6 && R"((?!0 |.*\.\.)\d[\d.:/ \t]*)"_re.matches(line);
}

// Prose has no word this long, other than a path or a checksum.
bool isCode(std::string_view word) {
  return word.size() >= 40 && R"((?=.*[\d^])[^/\\]*)"_re.matches(word) && !isNumericTitle(word) &&
         5 * R"([A-Za-z\x7F])"_re.countIn(word) < 4 * std::ssize(word);
}

// As against single letters and the x of blanks.
int countWords(std::string_view text) {
  return "[A-WYZa-wyz]{3,}"_re.countIn(text);
}

Look lookOfProse(std::string_view line, const Row& row) {
  const Words words = splitWords(line, " \t,;:");
  if (std::ranges::any_of(words, isCode)) return Look::kCode;
  const bool mayHaveCells = std::ranges::count_if(words, isNumber) >= 3 && countWords(line) <= 2;
  if (readTitle(line).statesRules()) return mayHaveCells ? Look::kCellList : Look::kTitle;
  const ptrdiff_t digits = std::ranges::count_if(
      row.likeliest(), [](Cell cell) { return isDigit(cell) || isSurelyBlank(cell); });
  // A row with a slip or two in it is data, whatever else it may be.
  if (row.width() >= 9 && 4 * digits > 3 * row.width() && !isLetter(line[0])) return Look::kRow;
  const bool hasNumbers =
      R"(\d+)"_re.countIn(line) >= 2 + countWords(line) && countWords(line) <= 3;
  const bool mayMapCages = row.width() == 9 && (words.size() == 1 || words.size() == 9);
  if (hasNumbers || mayMapCages) return Look::kListItem;
  return 2 * digits > row.width() || isDigit(line[0]) || line[0] == '.' ? Look::kHeading
                                                                        : Look::kTitle;
}

Look lookOf(std::string_view line, const Row& row, const ReadOptions& options) {
  const int width = row.width();
  if (width == 0 || (row.filler != 0 && width < 4 && width != options.size()))
    return Look::kDivider;
  if (line.empty()) return Look::kRow;  // of empty fields
  if (isNumericTitle(line)) return Look::kTitle;
  if (row.isProse) return lookOfProse(line, row);
  if (columnsCounted(row) > 0) return Look::kHeading;
  if (width == options.size()) return Look::kRow;
  // The letters of "week-2-b-hard" could all be digits of a large grid.
  const bool isName = row.isPacked && width < 40 && isLetter(line[0]) && countWords(line) > 0 &&
                      !isCommonSize(width) && repeatsAGiven(row.likeliest());
  return isName || isShortNumber(line, row) ? Look::kHeading : Look::kRow;
}

}  // namespace

bool hasHashBlanks(std::string_view line) {
  return std::ranges::count(line, '#') > 1 && R"((?x) (?=.*\d) [ \t,;|]* (
      [\#1-9]{9} | [\#1-9]{40,} | ([\#1-9]{3}([ \t,;|]++|$)){3} | ([\#1-9]([ \t,;|]++|$)){9} | ([\#1-9][ \t,;|]*+){81}
    ) [ \t,;|]*)"_re.matches(line);
}

// Within a word a mark is a slip or the 36th digit, and within a frame it points at a cell. It may
// also be of a link, or of a spreadsheet's error.
std::string_view withoutComment(std::string_view line, const ReadOptions& options) {
  const std::string marks = unlessSymbols(hasHashBlanks(line) ? "/%" : "/#%", options);
  const size_t frameEnd = trimmed(line).starts_with('|') ? line.rfind('|') : 0;
  for (const std::string_view mark :
       R"((?<![:/])//|(?<![^ \t,;])(%|#(?!N/A|NAME\?|[A-Z/0]{3,5}!)))"_re.allIn(
           line.substr(frameEnd))) {
    if (contains(marks, mark[0])) return line.substr(0, mark.data() - line.data());
  }
  return line;
}

bool isDivider(std::string_view line, const ReadOptions& options) {
  return consistsOf(line, unlessSymbols(" \t|!:+-=_*.~'`#", options)) &&
         !R"(\|[-|: ]*)"_re.matches(line) &&  // Markdown's, or blanks
         ("[+=~`#]"_re.isIn(line) || (contains(line, "---") && "[*.':_]"_re.isIn(line)));
}

bool listsCells(std::string_view text) {
  int cells = R"([Rr] *\d+ *[Cc] *\d+|\( *\d+ *, *\d+ *\)|\[ *\d+ *, *\d+ *\])"_re.countIn(text);
  // Two pairs alone may be the boxes of a 4x4's row, and "C1 C2 C3" alone may head its columns.
  if (contains(text, ',') && R"(\S\s++\S++\s++\S)"_re.isIn(text))
    cells += R"((?<!\S)\d+,\d+(?!\S))"_re.countIn(text);
  const int named = R"((?<![-\w.])[A-I]\d(?![-\w.]))"_re.countIn(text);
  if (named > 0 && R"([<>=]|\b\d+\b)"_re.isIn(text)) cells += named;
  return cells >= 2 && cells >= countWords(text);
}

Row rowOfLine(std::string_view line, Place place, const ReadOptions& options) {
  // What comes before an array in source code, or "Row 3:".
  const size_t lead = R"(^[^=]*+=[^[{]*+(?=.)|^\s*(?i:row|r\d)[^:]{0,6}:)"_re.firstIn(line).size();
  const std::string_view cells = line.substr(options.symbols.empty() ? lead : 0);
  Row row = splitRow(cells, options);
  row.look = listsCells(line) ? Look::kCellList : lookOf(trimmed(cells, " \t,;\""), row, options);
  row.place = std::move(place);
  row.text = row.look == Look::kRow ? cells : line;
  return row;
}

}  // namespace sudoku
