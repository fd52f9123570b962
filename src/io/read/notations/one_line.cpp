// Finds a puzzle in a line, among the ids, solutions, ratings and markup that people put round it.
#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"
#include "io/read/regions.h"

namespace sudoku {
namespace {

using Words = std::vector<std::string_view>;

constexpr size_t kPlainCells = kClassic.cellCount();
constexpr size_t kLongWord = 40;  // longer than any packed row in the usual signs, and most ids

// Whether the word is a puzzle too long to be a row, even one that lost or gained some cells.
bool isLongPuzzle(std::string_view word, const ReadOptions& options) {
  if (word.size() < kLongWord || std::ssize(word) == options.size()) return false;
  const size_t blanks = std::ranges::count_if(word, mayBeBlank) - std::ranges::count(word, '0');
  const size_t digits = std::ranges::count_if(word, isDigit);
  const size_t letters = std::ranges::count_if(word, isLetter);
  const bool isSquare = sideOf(word.size(), options) > 0;
  if (blanks == word.size()) {  // else a divider
    return word[0] == '.' || (isSquare && (word.size() >= kPlainCells || options.size() > 0));
  }
  if (isSquare && (!options.symbols.empty() || word.size() > kPlainCells)) return true;
  if (word.size() == kPlainCells && (digits >= 17 || 10 * letters > 9 * kPlainCells)) return true;
  if (10 * (blanks + digits + letters) < 9 * word.size()) return false;
  return 10 * (blanks + digits) >= 9 * word.size() || 4 * blanks >= word.size() ||
         word.size() > kMaxSize;
}

bool endsInRegions(std::span<const Cell> cells) {
  return cells.size() == 2 * kPlainCells && looksLikeRegions(cells.last(kPlainCells));
}

// A link has its cells in its path or its query.
Words wordsOf(std::string_view line, const ReadOptions& options) {
  std::string separators = hasHashBlanks(line) ? " \t,;" : " \t,;:|\"'=#()[]{}<>";
  if (contains(line, "://")) separators += "/?&";
  return splitWords(line, unlessSymbols(separators, options));
}

// What a word may be to its line. The first word of the highest rank is the puzzle.
enum class Rank : uint8_t { kRemark, kSmallPuzzle, kRegions, kFullGrid, kPuzzle };

Rank rankOf(std::string_view word, const Words& words, const ReadOptions& options) {
  const Cells cells = cellPerSign(word);
  const bool isLong = isLongPuzzle(word, options) || endsInRegions(cells);
  const bool hasRegions = words.size() == 2 && word.size() == words[1].size() &&
                          word.data() != words[1].data() && looksLikeRegions(cellPerSign(words[1]));
  if (hasRegions && !looksLikeRegions(cells)) return Rank::kPuzzle;
  if (looksLikeRegions(cells) && (isLong || (word.size() >= 36 && areWholeRegions(cells))))
    return Rank::kRegions;
  if (isLong) return hasBlank(word) ? Rank::kPuzzle : Rank::kFullGrid;
  // Before a full grid, this is what is left of the puzzle that it solves.
  if (word.size() > 16 && consistsOf(word, "0123456789.") && hasBlank(word) &&
      std::ranges::any_of(words, [&](auto other) {
        return other.data() > word.data() && other.size() == kPlainCells && !hasBlank(other);
      }))
    return Rank::kPuzzle;
  const bool isSmall = words.size() > 1 && fitsAsPuzzle(cells, options) && !consistsOf(word, "-_*");
  return isSmall ? Rank::kSmallPuzzle : Rank::kRemark;
}

std::string_view findCells(std::string_view line, const ReadOptions& options) {
  if (line.size() == kPlainCells && consistsOf(line, "123456789 ") && contains(line, "  "))
    return line;
  const Words words = wordsOf(line, options);
  std::pair<Rank, std::string_view> best = {};
  for (const std::string_view word : words) {
    if (word.size() < 16 ||
        (contains(line, "://") && (word.size() < 70 || std::ranges::count_if(word, isLetter) > 9)))
      continue;
    if (const Rank rank = rankOf(word, words, options); rank > best.first) best = {rank, word};
    if (best.first == Rank::kPuzzle) break;
  }
  if (best.first != Rank::kRemark) return best.second;
  // A quoted field of numbers split by commas, as our CSV has above 35x35.
  const size_t open = line.find('"') + 1;
  const std::string_view field = line.substr(open, line.find('"', open) - open);
  return open > 0 && splitWords(field, ",").size() >= kPlainCells ? field : "";
}

// Nine rows may be joined by a sign that could be a blank, if it stands nowhere else.
bool isJoinedRows(std::string_view word) {
  for (size_t at = 0; at < word.size(); ++at) {
    if (word.size() != kPlainCells + 8 || (word[at] == word[9]) != (at % 10 == 9)) return false;
  }
  return !word.empty() && !isDigit(word[9]);
}

Entry readCellsOfLine(std::string_view word, const Place& place, const ReadOptions& options) {
  const bool isSplit = word.size() != kPlainCells &&
                       word.find_first_of(unlessSymbols(" \t,;|/", options)) < word.size();
  Cells cells = isSplit ? splitRow(word, options).likeliest() : cellPerSign(word);
  if (isJoinedRows(word)) std::erase(cells, word[9]);
  if (!endsInRegions(cells)) return {pieceOfGrid(std::move(cells), place, options)};
  return {{Role::kGivens, place, {cells.begin(), cells.begin() + kPlainCells}},
          {Role::kRegions, place, {cells.begin() + kPlainCells, cells.end()}}};
}

// Such as 6.0001E+79, or 6,0001E+79 where the comma is the decimal sign.
bool hasRoundedNumber(std::string_view text) {
  for (size_t at = text.find('+', 2); at < text.size(); at = text.find('+', at + 1)) {
    const std::string_view power = text.substr(at + 1, 3);
    if (isDigit(text[at - 2]) && toUpper(text[at - 1]) == 'E' && power.size() >= 2 &&
        power[0] != '0' && isNumber(power.substr(0, 2)) && !isLetter(power.back()))
      return true;
  }
  return false;
}

bool endsInEmptyField(std::string_view start) {
  std::string bare(start);
  std::erase_if(bare, [](char sign) { return sign == '"' || sign == ' '; });
  return bare == "," || bare == ";" || bare.ends_with(",,") || bare.ends_with(";;");
}

// A long word beside a puzzle may be its regions, its marks, its solution or a hash.
void addLongWord(std::string_view word, const ReadOptions& options, Entry& entry) {
  Piece piece = pieceOfGrid(cellPerSign(word), entry[0].place, options);
  if (piece.role != Role::kMarks && looksLikeRegions(piece.cells)) piece.role = Role::kRegions;
  if (piece.role != Role::kGivens && piece.role != Role::kRowOfMarks) return entry.push_back(piece);
  const bool isGrid = word.size() == entry[0].cells.size();
  if (isGrid && hasBlank(word) && word.size() >= kLongWord) {
    require(!findPiece(entry, Role::kRules) && extends(piece.cells, entry[0].cells),
            "there are two puzzles on one line; give each its own, or use JSON");
  }
  const bool isKnown = consistsOf(word, "0123456789abcdef") || (isGrid && !contains(word, '^'));
  if (!isKnown)
    entry.push_back(unreadAt(piece.place, "a second puzzle or more data stands beside this one"));
}

// What stands before and after the puzzle on its line.
void addRest(std::string_view before, std::string_view after, const ReadOptions& options,
             Entry& entry) {
  const std::string text = formatted("{} {}", before, after);
  const Place place = entry[0].place;
  const size_t cellCount = entry[0].cells.size();
  std::string remarks(text);
  Cells all;  // regions may be split into rows or cells, or cut short
  for (const std::string_view word : wordsOf(text, options)) {
    append(all, cellPerSign(word));
    const bool isLong = word.size() >= kLongWord && !contains(text, "://");
    if (!isLong && word.size() != std::max<size_t>(cellCount, 16)) continue;
    remarks.replace(word.data() - text.data(), word.size(), word.size(), ' ');
    addLongWord(word, options, entry);
  }
  const bool isOneWord = all.size() >= 20 && all.size() == trimmed(text).size();
  const auto isSign = [](char sign) { return sign != ' ' && !isLetter(sign); };
  if ((all.size() == cellCount || isOneWord) && !findPiece(entry, Role::kMarks) &&
      !findPiece(entry, Role::kRegions) && looksLikeRegions(all)) {
    entry.push_back({Role::kRegions, place, all});
  } else if (listsCells(text) ||
             (findPiece(entry, Role::kRules) && std::ranges::count_if(remarks, isSign) >= 50)) {
    entry.push_back(unreadAt(place, "a list of cells stands beside this puzzle"));
  }
  // Of a link to the puzzle itself, only the path and the query speak of it.
  if (const size_t host = before.rfind("://");
      host < before.size() && !contains(before.substr(host), ' '))
    remarks.erase(host, remarks.find_first_of("/ ", host + 3) - host);
  if (Title title = readTitle(remarks); title.statesRules()) entry.push_back(titleAt(place, title));
}

// Text that was copied from the source of a web page.
std::string withArrowsUnescaped(std::string_view line) {
  std::string text;
  while (!line.empty()) {
    const bool isEscaped = line[0] == '&' && isOneOf(line.substr(0, 4), "&lt; &gt;");
    text += !isEscaped ? line[0] : line[1] == 'l' ? '<' : '>';
    line.remove_prefix(isEscaped ? 4 : 1);
  }
  return text;
}

// Plain cells have no mark of their own, so they are looked for after all the notations.
Entry readLine(std::string_view line, bool isField, const Place& place,
               const ReadOptions& options) {
  auto [notation, found] = findNotation(trimmed(line), options);
  const bool isOneWord = isField && rootOf(line.size()) > 0 && wordsOf(line, options).size() == 1;
  if (!notation) found = isOneWord ? line : findCells(line, options);
  const std::string_view before = found.empty() ? line : line.substr(0, found.data() - line.data());
  require(!options.symbols.empty() || !hasRoundedNumber(before),
          "a spreadsheet took the puzzle for a number and lost its digits; format the column as "
          "text and enter it again");
  if (found.empty())
    return isField ? readCellsOfLine(trimmed(line, " \t'"), place, options) : Entry();
  require(notation || hasBlank(found) || options.wantsSolutions || !endsInEmptyField(before),
          "the puzzle's field is empty, and only a solution follows");
  Entry entry = notation ? notation->read(found, place) : readCellsOfLine(found, place, options);
  if (found.size() < trimmed(line).size())
    addRest(before, line.substr(before.size() + found.size()), options, entry);
  return entry;
}

}  // namespace

Entry readOneLine(std::string_view line, bool isField, const Place& place,
                  const ReadOptions& options) {
  try {
    const bool isEscaped = contains(line, '&') && options.symbols.empty();
    return readLine(isEscaped ? withArrowsUnescaped(line) : line, isField, place, options);
  } catch (const Refusal& refusal) {
    return {faultAt(place, refusal.cause)};
  }
}

Piece pieceOfGrid(Cells cells, const Place& place, const ReadOptions& options) {
  const Cells marks = options.size() == 0 || options.size() == 9 ? marksInSigns(cells) : Cells();
  const ptrdiff_t bare = std::ranges::count(marks, 0);
  // A 27x27 has as many signs as a candidate line, but fits its pattern only if it is nearly empty.
  if (marks.size() == kPlainCells && 2 * bare < std::ssize(marks))
    return {Role::kMarks, place, marks};
  // One cell may be bare, so that the whole line is refused with that cause.
  if (marks.size() == 9 && bare <= 1) return {Role::kRowOfMarks, place, std::move(cells)};
  const auto isCommonLetter = [&](Cell cell) {
    return isLetter(cell) && !mayBeBlank(cell) &&
           4 * std::ranges::count(cells, cell) > std::ssize(cells);
  };
  if (cells.size() == kPlainCells && std::ranges::any_of(cells, isCommonLetter) &&
      std::ranges::none_of(cells, isDigit))
    return {Role::kUnread, place, cells,
            "this is a map of a few letters, as of odd and even cells, which is not read"};
  const bool isRegions = !options.wantsSolutions && looksLikeLoneRegions(cells);
  return {isRegions ? Role::kRegions : Role::kGivens, place, std::move(cells)};
}

}  // namespace sudoku
