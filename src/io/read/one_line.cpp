#include "io/read/one_line.h"

#include "base/formatted.h"
#include "io/read/alphabet.h"
#include "io/read/label.h"
#include "io/read/plain_line.h"
#include "io/read/variants/notations.h"
#include "io/read/variants/pencil_marks.h"
#include "io/read/variants/regions.h"

namespace sudoku {
namespace {

// Longer than any packed row in the usual signs, and than most ids.
constexpr size_t kLongWord = 40;
constexpr size_t kFewestGivens = 17;

// Such as 6.0001E+79, or 6,0001E+79 where the comma is the decimal sign.
bool hasRoundedNumber(std::string_view text) {
  for (size_t at = text.find('+', 2); at < text.size(); at = text.find('+', at + 1)) {
    const std::string_view power = text.substr(at + 1, 3);
    if (isDigit(text[at - 2]) && toUpper(text[at - 1]) == 'E' && power.size() >= 2 &&
        power[0] != '0' && isDigit(power[0]) && isDigit(power[1]) &&
        (power.size() == 2 || !isLetter(power[2]))) {
      return true;
    }
  }
  return false;
}

Record refuseRoundedNumber(Place place) {
  return refusal(place,
                 "a spreadsheet took the puzzle for a number and lost its digits; format the "
                 "column as text and enter it again");
}

bool hasBlank(std::string_view word) {
  return std::ranges::any_of(word, [](char sign) { return mayBeBlank(sign); });
}

// Whether the word is a puzzle too long to be a row, even one that lost or gained some cells.
bool isLongPuzzle(std::string_view word, const ReadOptions& options) {
  if (word.size() < kLongWord || std::ssize(word) == options.size()) return false;
  size_t blanks = 0;
  size_t digits = 0;
  size_t letters = 0;
  for (const char sign : word) {
    blanks += sign != '0' && mayBeBlank(sign) ? 1 : 0;
    digits += isDigit(sign) ? 1 : 0;
    letters += isLetter(sign) ? 1 : 0;
  }
  const bool isSquare = sideOf(word.size(), options) > 0;
  if (blanks == word.size()) {  // else a rule
    return word[0] == '.' || (isSquare && (word.size() >= kPlainLength || options.size() > 0));
  }
  if (isSquare && !options.symbols.empty()) return true;
  if (word.size() == kPlainLength && digits >= kFewestGivens) return true;
  if (10 * (blanks + digits + letters) < 9 * word.size()) return false;
  if (10 * (blanks + digits) >= 9 * word.size() || 4 * blanks >= word.size()) return true;
  const bool isLettered = isSquare && word.size() >= kPlainLength && 10 * letters > 9 * word.size();
  return isLettered || word.size() > kMaxSize || (isSquare && word.size() > kPlainLength);
}

bool isSmallPuzzle(std::string_view word, const ReadOptions& options) {
  return word.size() >= 16 && fitsAsPuzzle(cellPerSign(word), options);
}

// Whether `fuller` may be the same puzzle, further solved.
bool extends(std::string_view fuller, std::string_view puzzle) {
  return std::ranges::equal(fuller, puzzle,
                            [](char more, char less) { return more == less || mayBeBlank(less); });
}

bool endsInEmptyField(std::string_view start) {
  std::string bare(start);
  std::erase_if(bare, [](char sign) { return sign == '"' || sign == ' '; });
  return bare == "," || bare == ";" || bare.ends_with(",,") || bare.ends_with(";;");
}

// Nine rows may be joined by a sign that could be a blank, if it stands nowhere else.
std::string signBetweenRows(std::string_view word) {
  if (word.size() != kPlainLength + 8 || isDigit(word[9])) return "";
  for (size_t at = 0; at < word.size(); ++at) {
    if ((word[at] == word[9]) != (at % 10 == 9)) return "";
  }
  return {word[9]};
}

// Regions that the test of single words misses: split into rows or cells, or cut short. `rest` is
// the words after the givens, joined.
bool areRegionsAfterGivens(std::string_view rest, size_t wordCount, size_t cellCount) {
  const auto isSign = [](char sign) { return isDigit(sign) || isLetter(sign); };
  return (wordCount == 1 ? rest.size() >= kShortestCutRegions : rest.size() == cellCount) &&
         std::ranges::all_of(rest, isSign) && isRegions(rest);
}

// `words[found]` is the puzzle. The others may be its regions, its marks, its solution or remarks.
Record readAmongWords(std::span<const std::string_view> words, size_t found, Place place,
                      const ReadOptions& options) {
  std::string_view puzzle = words[found];
  std::string_view regions;
  std::string remarks;
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    if (at == found) continue;
    if (isRegions(word) && (word.size() >= kLongWord || word.size() == puzzle.size())) {
      regions = word;
      continue;
    }
    if (word.size() < kLongWord) remarks.append(word) += ' ';
    if (at < found && word.size() > 16 && !hasBlank(puzzle) && consistsOf(word, "0123456789.")) {
      return readPuzzleField(word, place, options);  // cut short
    }
    if (word.size() != puzzle.size() || word.size() < kPlainLength ||
        !isLongPuzzle(word, options) || !hasBlank(word))
      continue;
    if (extends(puzzle, word)) {
      puzzle = word;  // the solution came first
    } else if (!extends(word, puzzle)) {
      return refusal(place, "there are two puzzles on one line; give each its own");
    }
  }
  std::string rest;
  for (const std::string_view word : words.subspan(found + 1)) rest += word;
  if (regions.empty() && areRegionsAfterGivens(rest, words.size() - found - 1, puzzle.size()))
    regions = rest;
  const size_t half = puzzle.size() / 2;
  if (puzzle.size() == 2 * kPlainLength && isRegions(puzzle.substr(half))) {
    regions = puzzle.substr(half);
    puzzle.remove_suffix(half);
  } else if (regions.empty() && isLayout(puzzle) && !options.wantsSolutions) {
    std::swap(regions, puzzle);
  }
  Record record = regions.empty() ? readPuzzleField(puzzle, place, options)
                                  : readJigsaw(puzzle, regions, place, options);
  for (const std::string_view word : words.subspan(found + 1)) {
    if (word.size() > 2 * kPlainLength && word.size() != puzzle.size()) addRulesIn(word, record);
  }
  record.mayBeRegions =
      !options.wantsSolutions && (puzzle.empty() || (regions.empty() && isRegions(puzzle)));
  record.label = findLabel(remarks);
  return record;
}

}  // namespace

Record readWholePuzzle(std::span<const Cell> cells, Place place, const ReadOptions& options) {
  if (std::optional<Record> marks = readMarksLine(cells, place, options)) return std::move(*marks);
  const int size = sideOf(cells.size(), options);
  if (size == 0) {
    int nearest = options.size() > 0 ? options.size() : kClassic.size();
    for (int other = 4; other <= kMaxSize && options.size() == 0; ++other) {
      if (usualShape(other) && std::abs(other * other - std::ssize(cells)) <= 2) nearest = other;
    }
    return refusal(place,
                   formatted("expected {} cells, found {}", nearest * nearest, cells.size()));
  }
  Record record;
  CellFault fault = readCells(cells, size, std::nullopt, options, record);
  if (!fault.cause.empty()) record = refusal(place, std::move(fault.cause));
  record.layout = Layout::kLine;
  record.line = place.line;
  record.mayBeRegions = !options.wantsSolutions && isRegions(signsOf(cells));
  return record;
}

Record readPuzzleField(std::string_view field, Place place, const ReadOptions& options) {
  // What keeps a spreadsheet from taking the field for a number or a formula.
  if ((field.starts_with('\'') || field.starts_with('=')) && !sideOf(field.size(), options)) {
    field.remove_prefix(1);
  }
  if (field.size() == kPlainLength && options.size() == 0) {
    Record record;
    record.layout = Layout::kLine;
    record.line = place.line;
    if (readPlainLine(field.data(), record.puzzle.givens)) return record;
    if (consistsOf(field, "123456789 ")) return readWholePuzzle(cellPerSign(field), place, options);
  }
  if (options.symbols.empty() && hasRoundedNumber(field)) return refuseRoundedNumber(place);
  const auto words =
      splitWords(field, unlessSymbols(" \t\n,;|/[]", options) + signBetweenRows(field));
  Cells cells;
  if (words.size() > 1 && sideOf(words.size(), options) > 0) {
    cells = cellPerWord(words);
    if (words.size() >= kPlainLength || fitsAsPuzzle(cells, options)) {
      return readWholePuzzle(cells, place, options);
    }
    cells.clear();
  }
  for (const std::string_view word : words) {
    if (words.size() > kMaxSize) {
      cells.push_back(cellOf(word));
    } else if (word.size() == words.front().size()) {
      for (const Cell cell : cellPerSign(word)) cells.push_back(cell);
    } else {
      return refusal(place, "the puzzle's rows are not all as long as each other");
    }
  }
  return readWholePuzzle(cells, place, options);
}

std::optional<Record> findPuzzleInLine(std::string_view line, Place place,
                                       const ReadOptions& options) {
  if (line.size() == kPlainLength && consistsOf(line, "123456789 ") && contains(line, "  ")) {
    return readPuzzleField(line, place, options);
  }
  if (std::optional<Record> record = readNotation(trimmed(line), place, options)) return record;
  const std::string separators = hasHashBlanks(line) ? " \t,;" : " \t,;:|\"'=#()[]{}";
  const auto words = splitWords(line, unlessSymbols(separators, options));
  // The puzzle is the first word of the surest kind: long givens, a layout alone, any other long
  // word, small givens before their regions, and last a small puzzle among remarks.
  auto found = std::ranges::find_if(
      words, [&](auto word) { return isLongPuzzle(word, options) && !isRegions(word); });
  if (found == words.end() && words.size() == 1 && isLayout(words[0])) found = words.begin();
  if (found == words.end()) {
    found = std::ranges::find_if(words, [&](auto word) {
      return isLongPuzzle(word, options) ||
             (word.size() == 2 * kPlainLength && isRegions(word.substr(kPlainLength)));
    });
  }
  if (found == words.end() && words.size() == 2 && words[0].size() == words[1].size() &&
      isRegions(words[1]))
    found = words.begin();
  if (found == words.end() && words.size() > 1) {
    found = std::ranges::find_if(words, [&](auto word) { return isSmallPuzzle(word, options); });
    if (found != words.end() && consistsOf(*found, "-_*")) return std::nullopt;
  }
  if (found != words.end() && found->size() != kPlainLength && contains(line, "://"))
    return std::nullopt;
  const size_t before = found == words.end() ? line.size() : found->data() - line.data();
  if (options.symbols.empty() && hasRoundedNumber(line.substr(0, before))) {
    return refuseRoundedNumber(place);
  }
  if (found != words.end() && !hasBlank(*found) && !options.wantsSolutions &&
      endsInEmptyField(line.substr(0, before)) &&
      std::none_of(found + 1, words.end(),
                   [&](auto word) { return word.size() == found->size(); })) {
    return refusal(place, "the puzzle's field is empty, and only a solution follows");
  }
  if (found != words.end()) return readAmongWords(words, found - words.begin(), place, options);

  // A quoted field of numbers split by commas, as our CSV has above 35x35.
  const size_t open = line.find('"');
  if (open == std::string_view::npos) return std::nullopt;
  const std::string_view field = line.substr(open + 1, line.find('"', open + 1) - open - 1);
  if (std::ranges::count(field, ',') + 1 < kClassic.cellCount()) return std::nullopt;
  return readPuzzleField(field, place, options);
}

std::optional<Record> readFailureWord(std::string_view word, uint64_t line) {
  for (const Status status : {Status::kNone, Status::kInvalid, Status::kUnknown}) {
    if (word != statusName(status)) continue;
    Record record = refusal({line}, formatted("'{}' stands here in place of a grid", word));
    record.failure = status;
    return record;
  }
  return std::nullopt;
}

bool hasHashBlanks(std::string_view line) {
  if (std::ranges::count(line, '#') < 2 || !consistsOf(line, "#123456789 \t,;|")) return false;
  const auto words = splitWords(line, " \t,;|");
  const auto isAlike = [&](auto word) { return word.size() == words[0].size(); };
  const size_t cells = words.size() * words[0].size();
  const bool isRow = cells == kClassic.size() && std::ranges::all_of(words, isAlike);
  return (isRow || words[0].size() >= kLongWord || cells == kPlainLength) &&
         std::ranges::any_of(line, isDigit);
}

}  // namespace sudoku
