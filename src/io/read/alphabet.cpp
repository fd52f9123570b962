#include "io/read/alphabet.h"

#include <bitset>

#include "base/formatted.h"
#include "grid/clash.h"
#include "grid/names.h"

namespace sudoku {
namespace {

constexpr std::string_view kLetters = kUsualSigns.substr(9);
constexpr int kAlphanumerics = 36;

struct Census {
  std::bitset<128> signs;   // letters as capitals
  bool hasNumbers = false;  // of two digits or more
  bool hasDigits = false;   // 1 to 9
  bool hasLetters = false;  // x aside
  bool hasCapitals = false;
  bool hasBlanks = false;    // 0 aside
  bool zeroRepeats = false;  // in a row, as no digit can
  int highestNumber = 0;
  std::string others;
};

Census takeCensus(std::span<const Cell> cells, int size) {
  Census census;
  int rowOfZero = -1;
  for (int at = 0; at < std::ssize(cells); ++at) {
    const Cell cell = cells[at];
    census.highestNumber = std::max(census.highestNumber, numberIn(cell));
    if (cell == '0') {
      census.zeroRepeats |= rowOfZero == at / size;
      rowOfZero = at / size;
    } else if (mayBeBlank(cell) && (cell != '?' || size != kAlphanumerics)) {
      // A small sheet may have a 0 among its empty fields, to mark its last cell.
      census.hasBlanks |= cell == kEmptyCell ? size > 9 : !isLetter(cell) || size < 24;
    } else if (isDigit(cell)) {
      census.hasDigits = true;
    } else if (isLetter(cell)) {
      census.hasLetters = true;
      census.hasCapitals |= !isLower(cell);
    } else if (cell >= kNumber) {
      census.hasNumbers = true;
    } else if (cell < kForeign && !census.signs[cell]) {
      census.others += static_cast<char>(cell);
    }
    if (cell < census.signs.size()) census.signs[toUpper(cell)] = true;
  }
  return census;
}

// Sets `symbols`, which stay empty for numbers, or says why the grid does not settle them.
std::string inferSymbols(const Census& census, int size, std::string& symbols) {
  const bool hasZero = census.signs['0'];
  const bool zeroIsLikeADigit = hasZero && !census.zeroRepeats;
  const bool hasLetters = census.hasLetters || (census.signs['X'] && size > 32);
  const bool isHex = size == 16 && zeroIsLikeADigit && census.hasBlanks && !census.hasNumbers;
  if (census.hasNumbers || (!hasLetters && !isHex) || (size <= 9 && census.hasDigits)) {
    const bool countsFromZero = zeroIsLikeADigit && census.highestNumber < size && census.hasBlanks;
    return countsFromZero ? "0 may be a digit or a blank here; write the numbers from 1 up, or "
                            "give the digits with --symbols"
                          : "";
  }
  if (size > kAlphanumerics) return "there are no usual letters at this size; give --symbols";
  if (hasLetters && !census.hasDigits && size <= std::ssize(kLetters)) {
    symbols = kLetters.substr(0, size);
  } else if (size == kAlphanumerics && census.others.size() == 1) {
    symbols = std::string(kUsualSigns) + census.others;
  } else if (size == kAlphanumerics && !census.hasBlanks && census.zeroRepeats) {
    return "1-9 and A-Z are one sign too few for 36x36; give all 36 with --symbols";
  } else if (size < kAlphanumerics && hasZero && census.signs[kUsualSigns[size - 1]]) {
    if (zeroIsLikeADigit && census.hasBlanks) {
      return formatted("both 0 and {} look like digits, which is one too many; give --symbols",
                       kUsualSigns[size - 1]);
    }
    symbols = kUsualSigns.substr(0, size);
  } else if (size == kAlphanumerics || zeroIsLikeADigit || (hasZero && census.hasBlanks)) {
    symbols = std::string("0").append(kUsualSigns.substr(0, size - 1));
  } else {
    symbols = kUsualSigns.substr(0, size);
  }
  if (census.hasLetters && !census.hasCapitals) symbols = lowerCase(symbols);
  return "";
}

}  // namespace

std::optional<Digit> digitOf(Cell cell, std::string_view symbols, int size) {
  if (symbols.empty() && numberIn(cell) > 0 && numberIn(cell) <= size) return numberIn(cell);
  if (cell < kForeign) {
    size_t place = symbols.find(static_cast<char>(cell));
    if (place == std::string_view::npos && isLetter(cell)) {
      place = symbols.find(static_cast<char>(cell ^ ('a' - 'A')));
    }
    if (place != std::string_view::npos) return digitAt(static_cast<int>(place));
  }
  return mayBeBlank(cell) ? std::optional(kBlank) : std::nullopt;
}

std::string describeStray(Cell cell, std::string_view symbols, int size) {
  if (cell == kCandidates || (cell >= kNumber + 12 && size == kClassic.size())) {
    return "a cell holds several digits; in a grid of candidates, each cell must list one or more";
  }
  if (cell == kNoCell || cell == kForeign) return "a cell is neither a digit nor a blank";
  if (numberIn(cell) > 0 && symbols.empty()) {
    return formatted("{} is too high for a {}x{} grid", numberIn(cell), size, size);
  }
  return formatted("'{}' is neither a blank nor one of the digits {} (--symbols names others)",
                   cell >= kNumber ? std::to_string(numberIn(cell))
                                   : harmless(std::string(1, static_cast<char>(cell))),
                   symbols.empty() ? formatted("1 to {}", size) : std::string(symbols));
}

CellFault readCells(std::span<const Cell> cells, const ReadOptions& options, Grid& grid,
                    std::string& symbols) {
  const int size = grid.size();
  symbols = options.symbols;
  if (symbols.empty()) {
    std::string doubt = inferSymbols(takeCensus(cells, size), size, symbols);
    if (!doubt.empty()) return {std::move(doubt)};
  } else if (std::ssize(symbols) != size) {
    return {formatted("--symbols has {} signs, not {}", symbols.size(), size)};
  }
  for (int at = 0; at < size * size; ++at) {
    const std::optional<Digit> digit = digitOf(cells[at], symbols, size);
    if (!digit)
      return {cellName(grid.shape(), at) + ": " + describeStray(cells[at], symbols, size), at};
    grid[at] = *digit;
  }
  if (size <= 9 || options.size() > 0 || std::ranges::max(grid.cells()) > 9 || !symbols.empty() ||
      !firstClash(grid))
    return {};
  return {formatted(
      "{} cells of 1 to 9 that clash as a {}x{} are rather {}, which is not read (--box makes them "
      "one grid)",
      cells.size(), size, size,
      cells.size() % kClassic.cellCount() == 0
          ? "a candidate line with a digit out of place, or several puzzles joined"
          : "a 9x9 with more around it")};
}

}  // namespace sudoku
