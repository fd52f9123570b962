// Finds a puzzle in a line, among the ids, solutions, ratings and markup that people put round it.
#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"
#include "io/read/regions.h"

namespace sudoku {
namespace {

constexpr size_t kCells = kClassic.cellCount();
constexpr size_t kLongWord = 40;  // longer than any packed row in the usual signs, and most ids

// ---- The notations that are too small for a file of their own

// A saved game of OpenSudoku has its version, and then fields for each cell: the value first, and
// last whether the player may change it. Version 2 may double a bar after a note.
std::string_view findSavedGame(std::string_view line) {
  return line.starts_with("version: ") && std::ranges::count(line, '|') > 9 ? line : "";
}

Entry readSavedGame(std::string_view data, const Place& place, const ReadOptions& /*options*/) {
  const std::vector<std::string_view> fields = splitWords(data, " \n|");
  const int version = numberIn(cellOf(fields[1]));
  require(version >= 1 && version <= 5, "of OpenSudoku's data, only versions 1 to 5 are read");
  const size_t perCell = std::max(version, 3);
  require(fields.size() == 2 + perCell * kCells, "this game of OpenSudoku has {} fields, not {}",
          fields.size() - 2, perCell * kCells);
  Cells givens;
  for (size_t at = 2; at < fields.size(); at += perCell)
    givens.push_back(fields[at + perCell - 1] == "0" ? cellOf(fields[at]) : '0');
  return {{Role::kGivens, place, givens}};
}

std::string_view findPackedVariant(std::string_view line) {
  const bool isOfSolver = line.starts_with('.') && contains(line, "~R") && !contains(line, ' ') &&
                          (contains(line, ".~R") || line.size() > kCells);
  return isOfSolver || (line.starts_with("http") && contains(line, "?load=")) ? line : "";
}

Entry refusePackedVariant(std::string_view line, const Place& place,
                          const ReadOptions& /*options*/) {
  return {faultAt(place, formatted("this is {}, which is not read",
                                   line[0] == '.' ? "a string of the Interactive Sudoku Solver"
                                                  : "a packed link, as f-puzzles makes"))};
}

std::string_view findFailureWord(std::string_view line) {
  const std::string_view word = trimmed(line, " \t,;\"");
  const bool isOurs = word == "none" || word == "invalid" || word == "unknown";
  return isOurs || (isErrorValue(line) && line.size() < 9) ? line : "";
}

// Our own words for a puzzle that failed keep their meaning down a pipeline.
Entry readFailureWord(std::string_view line, const Place& place, const ReadOptions& /*options*/) {
  require(line[0] != '#', "a spreadsheet's error stands here in place of a puzzle");
  const std::string_view word = trimmed(line, " \t,;\"");
  Piece piece = faultAt({place.line}, formatted("'{}' stands here in place of a grid", word));
  piece.status = word == "none"      ? Status::kNone
                 : word == "unknown" ? Status::kUnknown
                                     : piece.status;
  return {piece};
}

struct Notation {
  std::string_view name;
  std::string_view (*find)(std::string_view line);
  Entry (*read)(std::string_view found, const Place& place, const ReadOptions& options);
};

// The first that is found is read. Plain cells, which have no mark of their own, come after all.
constexpr Notation kNotations[] = {
    {"word", findFailureWord, readFailureWord},
    {"game of OpenSudoku", findSavedGame, readSavedGame},
    {"variant", findPackedVariant, refusePackedVariant},
    {"line of HoDoKu's", findHodokuLine, readHodokuLine},
    {"killer", findNumberedKiller, readNumberedKiller},
    {"game ID", findTathamId, readTathamId},
    {"killer", findArrowKiller, readArrowKiller},
};

// ---- Plain cells

// Such as 6.0001E+79, or 6,0001E+79 where the comma is the decimal sign.
bool hasRoundedNumber(std::string_view text) {
  for (size_t at = text.find('+', 2); at < text.size(); at = text.find('+', at + 1)) {
    const std::string_view power = text.substr(at + 1, 3);
    if (isDigit(text[at - 2]) && toUpper(text[at - 1]) == 'E' && power.size() >= 2 &&
        power[0] != '0' && isDigit(power[0]) && isDigit(power[1]) && !isLetter(power.back()))
      return true;
  }
  return false;
}

// Whether the word is a puzzle too long to be a row, even one that lost or gained some cells.
bool isLongPuzzle(std::string_view word, const ReadOptions& options) {
  if (word.size() < kLongWord || std::ssize(word) == options.size()) return false;
  const size_t blanks = std::ranges::count_if(word, mayBeBlank) - std::ranges::count(word, '0');
  const size_t digits = std::ranges::count_if(word, isDigit);
  const size_t letters = std::ranges::count_if(word, isLetter);
  const bool isSquare = sideOf(word.size(), options) > 0;
  if (blanks == word.size()) {  // else a divider
    return word[0] == '.' || (isSquare && (word.size() >= kCells || options.size() > 0));
  }
  if ((isSquare && !options.symbols.empty()) || (word.size() == kCells && digits >= 17))
    return true;
  if (10 * (blanks + digits + letters) < 9 * word.size()) return false;
  if (10 * (blanks + digits) >= 9 * word.size() || 4 * blanks >= word.size()) return true;
  const bool isLettered = isSquare && word.size() >= kCells && 10 * letters > 9 * word.size();
  return isLettered || word.size() > kMaxSize || (isSquare && word.size() > kCells);
}

// A link has its cells in its path or its query.
std::vector<std::string_view> wordsOfLine(std::string_view line, const ReadOptions& options) {
  const std::string_view separators = hasHashBlanks(line)     ? " \t\n,;"
                                      : contains(line, "://") ? " \t\n,;:|\"'=#()[]{}/?&"
                                                              : " \t\n,;:|\"'=#()[]{}";
  return splitWords(line, unlessSymbols(separators, options));
}

// The puzzle is the first word of the surest kind: long givens with blanks, other long givens, any
// long word, small givens before their regions, and last a small puzzle among remarks.
std::string_view findCells(std::string_view line, const ReadOptions& options) {
  if (line.size() == kCells && consistsOf(line, "123456789 ") && contains(line, "  ")) return line;
  const std::vector<std::string_view> words = wordsOfLine(line, options);
  std::string_view best;
  int bestRank = 0;
  for (const std::string_view word : words) {
    if (word.size() < 16 || (contains(line, "://") && word.size() != kCells)) continue;
    const Cells cells = cellPerSign(word);
    const bool isRegions = looksLikeRegions(cells);
    const bool isLong =
        isLongPuzzle(word, options) || (isRegions && word.size() >= 36 && areWholeRegions(cells)) ||
        (word.size() == 2 * kCells && looksLikeRegions(std::span(cells).last(kCells)));
    const bool hasRegions = words.size() == 2 && word.size() == words[1].size() &&
                            looksLikeRegions(cellPerSign(words[1]));
    const bool isSmall =
        words.size() > 1 && fitsAsPuzzle(cells, options) && !consistsOf(word, "-_*");
    const int rank = isLong && !isRegions ? (hasBlank(word) ? 4 : 3)
                     : isLong             ? 2
                                          : (hasRegions || isSmall ? 1 : 0);
    if (rank > bestRank && (bestRank != 1 || word.size() != best.size())) {
      best = word;
      bestRank = rank;
    }
  }
  if (!best.empty()) return best;
  // A quoted field of numbers split by commas, as our CSV has above 35x35.
  const size_t open = line.find('"') + 1;
  const std::string_view field = line.substr(open, line.find('"', open) - open);
  return open > 0 && std::cmp_greater_equal(std::ranges::count(field, ',') + 1, kCells) ? field
                                                                                        : "";
}

Entry readCellsOfLine(std::string_view word, const Place& place, const ReadOptions& options) {
  const bool isSpaced = word.size() != kCells && word.find_first_of(" \t\n,;|/") < word.size();
  Cells cells = cellPerSign(word);
  if (isSpaced && rootOf(word.size()) != options.size()) {
    std::string text(word);
    std::ranges::replace(text, '\n', ' ');
    cells = splitRow(text, options).likeliest();
  }
  // Nine rows may be joined by a sign that could be a blank, if it stands nowhere else.
  bool isJoined = word.size() == kCells + 8 && !isDigit(word[9]);
  for (size_t at = 0; isJoined && at < word.size(); ++at)
    isJoined = (word[at] == word[9]) == (at % 10 == 9);
  if (isJoined) std::erase(cells, word[9]);
  if (cells.size() != 2 * kCells || !looksLikeRegions(std::span(cells).last(kCells)))
    return {pieceOfGrid(std::move(cells), place, options)};
  return {{Role::kGivens, place, {cells.begin(), cells.begin() + kCells}},
          {Role::kRegions, place, {cells.begin() + kCells, cells.end()}}};
}

// ---- The rest of the line

// Its long words may be the puzzle's regions, marks or solution. The others are remarks.
void addRest(std::string rest, std::string_view name, const ReadOptions& options, Entry& entry) {
  const Piece main = entry[0];
  std::string joined;  // regions may be split into rows or cells
  const std::string text = rest;
  for (const std::string_view word : wordsOfLine(text, options)) {
    joined += word;
    if (word.size() < kLongWord && (word.size() != main.cells.size() || word.size() < 16)) continue;
    rest.replace(word.data() - text.data(), word.size(), word.size(), ' ');
    Piece piece = pieceOfGrid(cellPerSign(word), main.place, options);
    if (piece.role != Role::kMarks && looksLikeRegions(piece.cells)) piece.role = Role::kRegions;
    const bool isAnswerOrHash = !hasBlank(word) || consistsOf(word, "0123456789abcdef");
    if (piece.role == Role::kMarks || piece.role == Role::kRegions) {
      entry.push_back(std::move(piece));
    } else if (word.size() == main.cells.size() && word.size() >= kCells && hasBlank(word)) {
      require(
          name == "puzzle" && (extends(piece.cells, main.cells) || !isLongPuzzle(word, options)),
          "there are two puzzles on one line; give each its own, or use JSON");
    } else if ((!isAnswerOrHash || word.find_first_of("~:<^") < word.size()) &&
               !contains(text, "://")) {
      entry.push_back(unreadAt(
          main.place, formatted("a second puzzle or more data stands beside this {}", name)));
    }
  }
  const Cells cells = cellPerSign(joined);
  const bool isOfSigns =
      std::ranges::all_of(joined, [](char sign) { return isDigit(sign) || isLetter(sign); });
  const bool isWhole =
      cells.size() == main.cells.size() || (cells.size() >= 20 && trimmed(text) == joined);
  if (!findPiece(entry, Role::kRegions) && isOfSigns && isWhole && looksLikeRegions(cells)) {
    entry.push_back({Role::kRegions, main.place, cells});
  } else if (listsCells(text) || (name != "puzzle" && std::ranges::count_if(rest, [](char sign) {
                                                        return sign != ' ' && !isLetter(sign);
                                                      }) >= 50)) {
    entry.push_back(unreadAt(main.place, formatted("a list of cells stands beside this {}", name)));
  }
  // Of a link to the puzzle itself, only the path and the query speak of it.
  if (const size_t host = rest.find("://"); host < rest.size())
    rest.erase(host, rest.find_first_of("/ ", host + 3) - host);
  if (Title title = readTitle(rest); title.statesRules())
    entry.push_back(titleAt(main.place, title));
}

// Text that was copied from the source of a web page.
std::string withArrowsUnescaped(std::string_view line) {
  std::string text(line);
  for (size_t at = 0; (at = text.find('&', at)) < text.size(); ++at) {
    if (isOneOf(text.substr(at, 4), "&lt; &gt;"))
      text.replace(at, 4, text[at + 1] == 'l' ? "<" : ">");
  }
  return text;
}

Entry readLine(std::string_view written, bool isField, const Place& place,
               const ReadOptions& options) {
  const std::string text =
      options.symbols.empty() ? withArrowsUnescaped(written) : std::string(written);
  const std::string_view line = text;
  Notation notation = {"puzzle", nullptr, readCellsOfLine};
  std::string_view found;
  for (const Notation& each :
       std::span(kNotations).first(options.symbols.empty() ? std::size(kNotations) : 1)) {
    found = each.find(trimmed(line));
    if (found.empty()) continue;
    notation = each;
    break;
  }
  const bool isWholeField =
      isField && rootOf(line.size()) > 0 && !contains(line, ' ') && !contains(line, ',');
  if (found.empty()) found = isWholeField ? line : findCells(line, options);
  const std::string_view before = found.empty() ? line : line.substr(0, found.data() - line.data());
  require(!options.symbols.empty() || !hasRoundedNumber(before),
          "a spreadsheet took the puzzle for a number and lost its digits; format the column as "
          "text and enter it again");
  if (found.empty())
    return isField ? readCellsOfLine(trimmed(line, " \t\n'"), place, options) : Entry();
  if (!notation.find && !hasBlank(found) && !options.wantsSolutions) {
    std::string fields = formatted(",{}", before);
    std::erase_if(fields, [](char sign) { return sign == '"' || sign == ' '; });
    std::ranges::replace(fields, ';', ',');
    require(!fields.ends_with(",,"), "the puzzle's field is empty, and only a solution follows");
    for (const std::string_view word : wordsOfLine(before, options)) {
      if (word.size() > 16 && word.size() < kCells && consistsOf(word, "0123456789.") &&
          hasBlank(word))
        return readCellsOfLine(word, place, options);
    }
  }
  Entry entry = notation.read(found, place, options);
  addRest(formatted("{} {}", before, line.substr(before.size() + found.size())), notation.name,
          options, entry);
  return entry;
}

Entry readOrRefuse(std::string_view line, bool isField, const Place& place,
                   const ReadOptions& options) {
  try {
    return readLine(line, isField, place, options);
  } catch (const Refusal& refusal) {
    return {faultAt(place, refusal.cause)};
  }
}

}  // namespace

Entry readOneLine(std::string_view line, const Place& place, const ReadOptions& options) {
  return readOrRefuse(line, false, place, options);
}

Entry readField(std::string_view field, const Place& place, const ReadOptions& options) {
  return readOrRefuse(field, true, place, options);
}

Piece pieceOfGrid(Cells cells, const Place& place, const ReadOptions& options) {
  const Cells marks = options.size() == 0 || options.size() == 9 ? marksInSigns(cells) : Cells();
  const ptrdiff_t bare = std::ranges::count(marks, 0);
  // A 27x27 has as many signs as a candidate line, but fits its pattern only if it is nearly empty.
  if (marks.size() == kCells && 2 * bare < std::ssize(marks)) return {Role::kMarks, place, marks};
  // One cell may be bare, so that the whole line is refused with that cause.
  const Role role = marks.size() == 9 && bare <= 1                           ? Role::kRowOfMarks
                    : !options.wantsSolutions && looksLikeLoneRegions(cells) ? Role::kRegions
                                                                             : Role::kGivens;
  return {role, place, std::move(cells)};
}

}  // namespace sudoku
