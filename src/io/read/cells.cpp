#include "io/read/cells.h"

#include <algorithm>
#include <bitset>

#include "io/read/ascii.h"

namespace sudoku {

Cell cellOf(std::string_view word) {
  if (word.empty()) return kEmptyCell;
  if (word.size() == 1) return word[0] & 0x80 ? kForeign : word[0];
  if (word == "-1" || word == "-1.0") return kMinusOne;
  if (word == "None" || word == "null") return kEmptyCell;
  if (word == ".." || word == "--" || word == "__" || word == "**") return word[0];
  if (word.size() > 2 && word.ends_with(".0")) word.remove_suffix(2);  // from a column of floats
  if (!std::ranges::all_of(word, isDigit)) {
    return word[0] == 'u' && consistsOf(word.substr(1), "123456789") ? kCandidates : kNoCell;
  }
  if (word.size() > 3) {
    return word.size() <= 9 && std::ranges::is_sorted(word) ? kCandidates : kNoCell;
  }
  int number = 0;
  for (const char digit : word) number = 10 * number + digit - '0';
  return number > 9 ? kNumber + number : '0' + number;
}

Cells cellPerSign(std::string_view signs) {
  Cells cells;
  cells.reserve(signs.size());
  for (const char sign : signs) cells.push_back(cellOf({&sign, 1}));
  return cells;
}

int sideOf(size_t count, const ReadOptions& options) {
  size_t side = 1;
  while (side * side < count && side < kMaxSize) ++side;
  if (side * side != count) return 0;
  const int size = static_cast<int>(side);
  return (options.size() > 0 ? options.size() == size : usualShape(size).has_value()) ? size : 0;
}

bool fitsAsPuzzle(std::span<const Cell> cells, const ReadOptions& options) {
  const int size = sideOf(cells.size(), options);
  if (size == 0 || options.size() > 0) return size > 0;
  return std::ranges::all_of(cells, [&](Cell cell) {
    const int value = isLetter(cell) ? toUpper(cell) - 'A' + 10 : numberIn(cell);
    return mayBeBlank(cell) || (value > 0 && value <= size);
  });
}

bool repeatsAGiven(std::span<const Cell> cells) {
  std::bitset<2 * kNumber> seen;
  for (const Cell cell : cells) {
    if (mayBeBlank(cell)) continue;
    if (seen[cell]) return true;
    seen[cell] = true;
  }
  return false;
}

std::string unlessSymbols(std::string_view signs, const ReadOptions& options) {
  std::string rest(signs);
  std::erase_if(rest, [&](char sign) { return contains(options.symbols, sign); });
  return rest;
}

}  // namespace sudoku
