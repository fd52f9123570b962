#include "io/read/row.h"

#include "base/joined.h"

namespace sudoku {
namespace {

using Words = std::vector<std::string_view>;

// Those of frames and tables, and those of arrays in source code.
constexpr std::string_view kSeparators = " \t|!:,;/\"'[]{}()&\\";
constexpr size_t kFewestCells = 4;

bool hasWrittenBlank(const Cells& cells) {
  return std::ranges::any_of(
      cells, [](Cell cell) { return cell != kEmptyCell && (isBlankSign(cell) || cell == '0'); });
}

bool hasEmpty(std::span<const Cell> cells) {
  return std::ranges::count(cells, kEmptyCell) > 0;
}

// Whether a grid with rows of this width could have the cell in one of the usual alphabets.
bool isPlausible(Cell cell, size_t width, const ReadOptions& options) {
  if (cell < kForeign && contains(options.symbols, static_cast<char>(cell))) return true;
  if (!isLetter(cell))
    return mayBeBlank(cell) || isDigit(cell) || cell >= kNumber || cell == kCandidates;
  if (!options.symbols.empty()) return contains(options.symbols, static_cast<char>(cell ^ 0x20));
  if (toUpper(cell) == 'O') return true;  // typed for a zero: a fault in a row, not a title
  return mayBeBlank(cell) || static_cast<size_t>(toUpper(cell) - 'A') < width;
}

// A fault or two do not make prose of a row.
bool isMostlyPlausible(const Cells& cells, const ReadOptions& options) {
  const size_t plausible = std::ranges::count_if(
      cells, [&](Cell cell) { return isPlausible(cell, cells.size(), options); });
  return 4 * plausible > 3 * cells.size();
}

bool isEven(const Words& words) {
  return std::ranges::all_of(words, [&](auto word) { return word.size() == words[0].size(); });
}

Cells cellPerWord(const auto& words) {
  Cells cells;
  for (const auto& word : words) cells.push_back(cellOf(word));
  return cells;
}

void splitBySigns(std::string_view line, bool inGrid, const ReadOptions& options, Row& row) {
  const Words words = splitWords(line, unlessSymbols(kSeparators, options));
  const std::string signs = joined(words, "");
  Cells cells = cellPerWord(words);
  const size_t strays = std::ranges::count(cells, kNoCell);
  const auto isName = [](auto word) { return isLetter(word[0]) && cellOf(word) == kNoCell; };
  if (words.size() >= 9 && std::ranges::all_of(words, isName)) return;
  // "12 34 56" is packed, and "1 2 34 5 6 7 8 9" only lacks a space.
  const bool isPackedInGroups = words.size() < kFewestCells ||
                                (words.size() < 9 && signs.size() == 9 && !contains(line, "-1")) ||
                                (words.size() <= 9 && isEven(words) &&
                                 words[0].size() >= words.size() && !contains(line, ".0"));
  const bool isLetteredInGroups = words.size() < 9 && strays > 0;
  if (!isPackedInGroups && !isLetteredInGroups && 4 * strays < cells.size()) {
    if (inGrid || isMostlyPlausible(cells, options)) row.splits[kBySigns] = std::move(cells);
    return;
  }
  cells = cellPerSign(signs);
  const size_t letters = std::ranges::count_if(
      cells, [](Cell cell) { return (isLetter(cell) && !mayBeBlank(cell)) || cell == kForeign; });
  const bool isMostlyDigits = 4 * letters < cells.size();
  const bool isProse = std::ranges::any_of(words, [](auto word) {
    return word.size() > 1 && isLetter(word[0]) && !isLower(word[0]) &&
           std::ranges::count_if(word, isLower) > 0 && !contains(word, 'x');
  });
  const bool mayBeProse = !isEven(words) || (isProse && options.symbols.empty() && !inGrid &&
                                             std::ranges::none_of(cells, isBlankSign));
  const bool startsLikeARow = !signs.empty() && (isDigit(signs[0]) || signs[0] == '.');
  const bool isDamagedRow = inGrid && (isMostlyDigits || startsLikeARow);
  if (isDamagedRow || (mayBeProse ? letters == 0 || (isMostlyDigits && startsLikeARow)
                                  : isMostlyPlausible(cells, options))) {
    row.splits[kBySigns] = std::move(cells);
    row.isPacked = true;
  }
}

// False if the line is not a cell to a field.
bool splitByFields(std::string_view line, bool inGrid, const ReadOptions& options, Row& row) {
  if (line.find_first_of(unlessSymbols("[]{}()|", options)) != std::string_view::npos) return false;
  const size_t at = line.find_first_of(unlessSymbols(",;", options));
  const char delimiter = at == std::string_view::npos ? '\t' : line[at];
  if (!contains(line, delimiter)) return false;
  Cells cells = cellPerWord(splitFields(line, delimiter));
  const size_t strays = std::ranges::count(cells, kNoCell);
  const bool isTitle = strays > 0 && !inGrid && std::ranges::count_if(cells, isDigit) < 2;
  if (cells.size() < kFewestCells || isTitle || 4 * strays >= cells.size() ||
      !isMostlyPlausible(cells, options)) {
    return false;
  }
  if (cells.back() == kEmptyCell)
    row.splits[kByFieldsButLast].assign(cells.begin(), cells.end() - 1);
  row.splits[kByFields] = cells;
  if (hasEmpty(cells) && !hasWrittenBlank(cells)) return true;
  // Where blanks are written out, empty fields are margins, and tabs may also part the boxes.
  while (cells.back() == kEmptyCell) cells.pop_back();
  cells.erase(cells.begin(),
              std::ranges::find_if(cells, [](Cell cell) { return cell != kEmptyCell; }));
  if (delimiter == '\t') std::erase(cells, kEmptyCell);
  if (!hasEmpty(cells)) row.splits[kBySigns] = std::move(cells);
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
  Cells& signs = row.splits[kBySigns];
  if (std::ranges::any_of(signs, [&](Cell cell) { return numberIn(cell) > std::ssize(signs); }) &&
      signs.size() < 8) {
    signs.clear();
  }
  row.splits[kByColumns] = std::move(cells);
}

void splitFrame(std::string_view line, const ReadOptions& options, Row& row) {
  Cells cells = splitByColumns(line, row.boxColumns);
  if (!cells.empty() && isMostlyPlausible(cells, options)) {
    if (hasEmpty(cells) && !hasWrittenBlank(cells)) row.splits[kBySigns].clear();
    const bool mayBeHex = cells.size() == 16 && std::ranges::count(cells, '0') == 1;
    if (!hasWrittenBlank(cells) || mayBeHex) {
      row.splits[kByColumns] = std::move(cells);
    }
  }
  const size_t width = row.splits[kBySigns].size();
  if (width == 0) return;
  Words boxes = splitWords(line, "|");
  std::erase_if(boxes, [](auto box) { return trimmed(box).empty(); });
  const auto cellsIn = [&](std::string_view box) {
    const Words words = splitWords(box, kSeparators);
    return row.isPacked ? joined(words, "").size() : words.size();
  };
  const bool isRegular =
      std::ranges::all_of(boxes, [&](auto box) { return cellsIn(box) * boxes.size() == width; });
  row.boxColumns = isRegular && boxes.size() > 1 ? static_cast<int>(width / boxes.size()) : 0;
}

}  // namespace

const Cells& Row::likeliest() const {
  const auto* found = std::ranges::find_if_not(splits, &Cells::empty);
  return found == splits.end() ? splits.front() : *found;
}

std::optional<Row> splitRow(std::string_view line, bool inGrid, const ReadOptions& options) {
  Row row;
  if (!splitByFields(line, inGrid, options, row)) {
    splitBySigns(line, inGrid, options, row);
    if (contains(line, '|') && !contains(options.symbols, '|')) {
      splitFrame(line, options, row);
    } else {
      splitBareColumns(line, row);
    }
  }
  size_t widest = 0;
  for (const Cells& cells : row.splits) widest = std::max(widest, cells.size());
  const bool isTooShort = widest < kFewestCells && static_cast<int>(widest) != options.size();
  // The first row of a frame or of a 4x4 may have lost a cell; "3" and "9 9" are headers.
  const bool isFragment =
      std::ranges::count(line, '|') > 2 || (widest == 3 && splitWords(line, " \t,;").size() == 3);
  if (widest == 0 || (isTooShort && !inGrid && !isFragment)) return std::nullopt;

  const Cells& cells = row.likeliest();
  if (isBlankSign(cells[0]) && cells[0] != '.' && cells[0] != kMinusOne &&
      std::ranges::count(cells, cells[0]) == std::ssize(cells)) {
    row.filler = cells[0];
  }
  return row;
}

}  // namespace sudoku
