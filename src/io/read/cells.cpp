#include "io/read/cells.h"

#include <bitset>
#include <charconv>
#include <cmath>

namespace sudoku {

Cell cellOf(std::string_view word) {
  if (word.empty()) return kEmptyCell;
  if (word.size() == 1) return word[0] & 0x80 ? kForeign : word[0];
  for (const std::string_view missing : {"None", "null", "NA", "NaN", "nan", "<NA>"}) {
    if (word == missing) return '.';
  }
  const bool isBold = word.size() == 5 && word.starts_with("**") && word.ends_with("**");
  if (isBold && isDigit(word[2])) return word[2];  // as in Markdown
  if (word.size() == 2 && word[0] == word[1] && isSurelyBlank(word[0])) return word[0];
  const bool isInteger = isNumber(word);
  if (isInteger && word.size() > 3) {
    return word.size() <= 9 && std::ranges::is_sorted(word) ? kCandidates : kNoCell;
  }
  if (word[0] == 'u' && consistsOf(word.substr(1), "123456789")) return kCandidates;
  // NumPy and spreadsheets write 6 as 6., 6.0 or 6.000e+00.
  double real = 0;
  const bool isReal = (isDigit(word[0]) || word.starts_with("-1")) &&
                      (contains(word, '.') || word.ends_with("+00") || isInteger || word == "-1") &&
                      std::from_chars(word.begin(), word.end(), real).ptr == word.end();
  const int number = isReal && real >= -1 && real < kNumber ? static_cast<int>(real) : 0;
  if (!isReal || number != real) return kNoCell;
  return number < 0 ? kMinusOne : cellOfNumber(number);
}

Cells cellPerSign(std::string_view signs) {
  Cells cells;
  cells.reserve(signs.size());
  for (const char sign : signs) cells.push_back(cellOf({&sign, 1}));
  return cells;
}

int rootOf(size_t count) {
  const auto root = static_cast<size_t>(std::lround(std::sqrt(count)));
  return root * root == count && root <= kMaxSize ? static_cast<int>(root) : 0;
}

int sideOf(size_t count, const ReadOptions& options) {
  const int size = rootOf(count);
  if (size == 0) return 0;
  return (options.size() > 0 ? options.size() == size : options.usualShapeOf(size).has_value())
             ? size
             : 0;
}

bool fitsAsPuzzle(std::span<const Cell> cells, const ReadOptions& options) {
  const int size = sideOf(cells.size(), options);
  if (size == 0 || options.size() > 0) return size > 0;
  return std::ranges::all_of(cells, [&](Cell cell) {
    return mayBeBlank(cell) || (usualValue(cell) > 0 && usualValue(cell) <= size);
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

bool extends(std::span<const Cell> fuller, std::span<const Cell> puzzle) {
  return std::ranges::equal(fuller, puzzle,
                            [](Cell more, Cell less) { return more == less || mayBeBlank(less); });
}

std::string unlessSymbols(std::string_view signs, const ReadOptions& options) {
  std::string rest(signs);
  std::erase_if(rest, [&](char sign) { return contains(options.symbols, sign); });
  return rest;
}

}  // namespace sudoku
