// The table of one-line notations, and those that are too small for a file of their own.
#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"

namespace sudoku {
namespace {

// Our own words for a puzzle that failed keep their meaning down a pipeline.
std::string_view findFailureWord(std::string_view line) {
  const std::string_view word = trimmed(line, " \t,;\"");
  const bool isOurs = word == "none" || word == "invalid" || word == "unknown";
  return isOurs || (isErrorValue(line) && line.size() < 9) ? word : "";
}

Entry readFailureWord(std::string_view word, const Place& place) {
  require(word[0] != '#', "a spreadsheet's error stands here in place of a puzzle");
  Piece piece = faultAt({place.line}, formatted("'{}' stands here in place of a grid", word));
  if (word != "invalid") piece.status = word == "none" ? Status::kNone : Status::kUnknown;
  return {piece};
}

std::string_view findSavedGame(std::string_view line) {
  return line.starts_with("version: ") && splitWords(line, "|").size() > 9 ? line : "";
}

// After its version, OpenSudoku has some fields for each cell: the value first, and last whether
// the player may change it. Version 2 may double a bar after a note.
Entry readSavedGame(std::string_view data, const Place& place) {
  const std::vector<std::string_view> fields = splitWords(data, " \n|");
  const int version = fields.size() > 1 ? numberIn(cellOf(fields[1])) : 0;
  require(version >= 1 && version <= 5, "of OpenSudoku's data, only versions 1 to 5 are read");
  const size_t perCell = std::max(version, 3);
  require(fields.size() == 2 + perCell * kClassic.cellCount(),
          "this game of OpenSudoku does not have {} fields for each of 81 cells", perCell);
  Cells givens;
  for (size_t at = 2; at < fields.size(); at += perCell)
    givens.push_back(fields[at + perCell - 1] == "0" ? cellOf(fields[at]) : '0');
  return {{Role::kGivens, place, givens}};
}

// A short string with no givens is rather the rules of the puzzle above it.
std::string_view findSolverString(std::string_view line) {
  if (!line.starts_with('.') || !contains(line, "~R") || contains(line, ' ')) return {};
  return contains(line, ".~R") || line.size() > 81 ? line : "";
}

std::string_view findPackedLink(std::string_view line) {
  return line.starts_with("http") && contains(line, "?load=") ? line : "";
}

// The first that is found in a line is read.
constexpr Notation kNotations[] = {
    {"a word for a failure", findFailureWord, readFailureWord},
    {"a game of OpenSudoku", findSavedGame, readSavedGame},
    {"a string of the Interactive Sudoku Solver", findSolverString, nullptr},
    {"a packed link of f-puzzles", findPackedLink, nullptr},
    {"a line of HoDoKu's library", findHodokuLine, readHodokuLine},
    {"a killer as numbers", findNumberedKiller, readNumberedKiller},
    {"a game ID of Tatham's Solo", findTathamId, readTathamId},
    {"a killer as arrows", findArrowKiller, readArrowKiller},
};

}  // namespace

std::pair<const Notation*, std::string_view> findNotation(std::string_view line,
                                                          const ReadOptions& options) {
  // With the user's own symbols, the marks of a notation may be digits.
  const size_t count = options.symbols.empty() ? std::size(kNotations) : 1;
  for (const Notation& notation : std::span(kNotations).first(count)) {
    const std::string_view found = notation.find(line);
    if (found.empty()) continue;
    require(notation.read != nullptr, "this is {}, which is not read", notation.name);
    return {&notation, found};
  }
  return {};
}

}  // namespace sudoku
