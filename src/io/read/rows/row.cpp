#include "io/read/rows/row.h"

#include "base/joined.h"

namespace sudoku {
namespace {

using Words = std::vector<std::string_view>;

// Those of frames and tables, and those of arrays in source code.
constexpr std::string_view kSeparators = " \t|!:=,;/\"'[]{}()&\\";
constexpr size_t kFewestCells = 4;

bool hasWrittenBlank(const Cells& cells) {
  return std::ranges::any_of(
      cells, [](Cell cell) { return cell != kEmptyCell && (isSurelyBlank(cell) || cell == '0'); });
}

bool hasEmpty(std::span<const Cell> cells) {
  return std::ranges::count(cells, kEmptyCell) > 0;
}

// Whether a grid with rows of this width could have the cell, in one of the usual alphabets or as a
// slip: an O for a zero, or a blank sign that we do not know.
bool isPlausible(Cell cell, size_t width, const ReadOptions& options) {
  if (!isLetter(cell)) return cell != kNoCell && cell != kForeign;
  if (!options.symbols.empty()) return contains(lowerCase(options.symbols), char(cell | 0x20));
  return mayBeBlank(cell) || toUpper(cell) == 'O' || size_t(toUpper(cell) - 'A') < width;
}

// A fault or two do not make prose of a row, nor does one letter that serves as the blank.
bool isMostlyPlausible(const Cells& cells, const ReadOptions& options) {
  const auto isRight = [&](Cell cell) { return isPlausible(cell, cells.size(), options); };
  const size_t plausible = std::ranges::count_if(cells, isRight);
  if (4 * plausible > 3 * cells.size()) return true;
  const auto stray = std::ranges::find_if_not(cells, isRight);
  return cells.size() >= 6 && isLetter(*stray) &&
         std::ranges::count(cells, *stray) + std::ranges::count_if(cells, isDigit) ==
             std::ssize(cells);
}

bool isEven(const Words& words) {
  return std::ranges::all_of(words, [&](auto word) { return word.size() == words[0].size(); });
}

// Packed rows come in groups of one length, and have no capital before small letters.
bool isPackedProse(const Words& words, const Cells& cells, const ReadOptions& options) {
  const auto isName = [](auto word) { return isLetter(word[0]) && cellOf(word) == kNoCell; };
  if (words.size() >= 9 && std::ranges::all_of(words, isName)) return true;
  const auto isCapitalised = [](auto word) {
    return isUpper(word[0]) && std::ranges::any_of(word, isLower) && !contains(word, 'x');
  };
  const bool readsAsWords = options.symbols.empty() && std::ranges::any_of(words, isCapitalised) &&
                            std::ranges::none_of(cells, isSurelyBlank);
  if (isEven(words) && !readsAsWords) return !isMostlyPlausible(cells, options);
  return std::ranges::any_of(
      cells, [](Cell cell) { return (isLetter(cell) && !mayBeBlank(cell)) || cell == kForeign; });
}

void splitWritten(std::string_view line, const ReadOptions& options, Row& row) {
  Words words = splitWords(line, unlessSymbols(kSeparators, options));
  Cells& cells = row.splits[kWritten] = cellPerWord(words);
  // "1. 530070000" is numbered.
  if (words.size() > 1 && words[0].size() == 2 && isDigit(cells[0]) && words[1].size() > 2) {
    words[0].remove_suffix(words[0].ends_with('.') ? 1 : 0);
  }
  const std::string signs = joined(words, "");
  const size_t strays = std::ranges::count(cells, kNoCell);
  // "12 34 56" is packed, and "1 2 34 5 6 7 8 9" only lacks a space. But "1.0 0.0 2.0 0.0" is not.
  const bool areReals = strays == 0 && std::ranges::all_of(words, [](auto word) {
                          return isDigit(word[0]) && word.find('.') == 1;
                        });
  const bool isInGroups =
      words.size() < 9 ? strays > 0 || (signs.size() == 9 && !contains(line, "-1")) : false;
  const bool isSquare = words.size() <= 9 && isEven(words) &&
                        signs.size() >= words.size() * words.size() &&
                        std::ranges::count(words, "123456789") < 9;
  row.isPacked = words.size() < kFewestCells || isInGroups || (isSquare && !areReals) ||
                 4 * strays >= cells.size();
  if (row.isPacked) cells = cellPerSign(signs);
  row.isProse = !cells.empty() && (row.isPacked ? isPackedProse(words, cells, options)
                                                : !isMostlyPlausible(cells, options));
}

// False if the line is not a cell to a field.
bool splitIntoFields(std::string_view line, const ReadOptions& options, Row& row) {
  if (line.find_first_of(unlessSymbols("[]{}()|", options)) != std::string_view::npos) return false;
  const size_t at = line.find_first_of(unlessSymbols(",;", options));
  const char delimiter = at == std::string_view::npos ? '\t' : line[at];
  if (!contains(line, delimiter)) return false;
  Cells cells = cellPerWord(splitFields(line, delimiter));
  const size_t strays = std::ranges::count(cells, kNoCell);
  if (cells.size() < kFewestCells || 4 * strays >= cells.size()) return false;
  row.isProse = (strays > 0 && std::ranges::count_if(cells, isDigit) < 2) ||
                !isMostlyPlausible(cells, options);
  row.splits[kFields] = cells;
  if (hasEmpty(cells) && !hasWrittenBlank(cells)) return true;
  // Where blanks are written out, empty fields are margins, and tabs may also part the boxes.
  while (cells.back() == kEmptyCell) cells.pop_back();
  cells.erase(cells.begin(),
              std::ranges::find_if(cells, [](Cell cell) { return cell != kEmptyCell; }));
  if (delimiter == '\t') std::erase(cells, kEmptyCell);
  if (!hasEmpty(cells)) row.splits[kWritten] = std::move(cells);
  return true;
}

// Packed, with spaces for blanks and no frame.
void splitBareColumns(std::string_view line, Row& row) {
  if (line.size() != 9 && line.size() != 16 && line.size() != 25) return;
  Cells cells = cellPerSign(line);
  const auto fits = [&](Cell cell) {
    return cell == kEmptyCell || (isDigit(cell) && cell != '0') ||
           (line.size() > 9 && isLetter(cell) && isPlausible(cell, line.size(), {}));
  };
  const bool mixesCases = std::ranges::any_of(line, isLower) && lowerCase(line) != line;
  if (!std::ranges::all_of(cells, fits) || mixesCases || repeatsAGiven(cells)) return;
  Cells& written = row.splits[kWritten];
  const auto isTooHigh = [&](Cell cell) { return numberIn(cell) > std::ssize(written); };
  if (row.isProse || (written.size() < 8 && std::ranges::any_of(written, isTooHigh))) {
    written.clear();
  }
  row.splits[kColumns] = std::move(cells);
  row.isProse = false;
}

void splitFrame(std::string_view line, const ReadOptions& options, Row& row) {
  Cells& written = row.splits[kWritten];
  Cells cells = splitByColumns(line, row.boxColumns);
  if (!cells.empty() && isMostlyPlausible(cells, options)) {
    // The wide cells of a grid of candidates may chance to line up as more cells.
    const bool isWhole =
        written.size() == 9 && !row.isPacked && 3 * row.boxColumns == std::ssize(cells);
    if (row.isProse || (hasEmpty(cells) && !hasWrittenBlank(cells) && !isWhole)) written.clear();
    const bool mayBeHex = cells.size() == 16 && std::ranges::count(cells, '0') == 1;
    if (!hasWrittenBlank(cells) || mayBeHex) row.splits[kColumns] = std::move(cells);
    row.isProse = row.likeliest().empty();
  }
  if (written.empty()) return;
  Words boxes = splitWords(line, "|");
  std::erase_if(boxes, [](auto box) { return trimmed(box).empty(); });
  const bool isRegular = std::ranges::all_of(boxes, [&](std::string_view box) {
    const Words words = splitWords(box, kSeparators);
    return (row.isPacked ? joined(words, "").size() : words.size()) * boxes.size() ==
           written.size();
  });
  row.boxColumns =
      isRegular && boxes.size() > 1 ? static_cast<int>(written.size() / boxes.size()) : 0;
}

}  // namespace

const Cells& Row::likeliest() const {
  const auto* found = std::ranges::find_if_not(splits, &Cells::empty);
  return found == splits.end() ? splits.front() : *found;
}

Row splitRow(std::string_view line, const ReadOptions& options) {
  Row row;
  if (!splitIntoFields(line, options, row)) {
    splitWritten(line, options, row);
    if (contains(line, '|') && !contains(options.symbols, '|')) {
      splitFrame(line, options, row);
    } else {
      splitBareColumns(line, row);
    }
  }
  const Cells& cells = row.likeliest();
  if (!cells.empty() && isSurelyBlank(cells[0]) && cells[0] != '.' && cells[0] != kMinusOne &&
      std::ranges::count(cells, cells[0]) == std::ssize(cells)) {
    row.filler = cells[0];
  }
  return row;
}

bool countsOn(Cell cell, Cell next) {
  if (isLetter(cell)) return next == cell + 1;
  return (isDigit(cell) || cell >= kNumber) && numberIn(next) == numberIn(cell) + 1;
}

int columnsCounted(const Row& row) {
  const Cells& cells = row.likeliest();
  const auto first = std::ranges::find_if(cells, [](Cell cell) { return cell != kEmptyCell; });
  const bool counts = cells.end() - first >= 4 && contains("01Aa", static_cast<char>(*first)) &&
                      std::adjacent_find(first, cells.end(), std::not_fn(countsOn)) == cells.end();
  return counts ? static_cast<int>(cells.end() - first) : 0;
}

}  // namespace sudoku
