#include "io/read/cells.h"

#include <charconv>
#include <cmath>
#include <utility>

namespace sudoku {

Cell cellOf(std::string_view word) {
  if (word.size() < 2) return word.empty() ? kEmptyCell : word[0] & 0x80 ? kForeign : word[0];
  if (word.size() > 3 && isNumber(word))
    return word.size() <= 9 && std::ranges::is_sorted(word) ? kCandidates : kNoCell;
  // NumPy and spreadsheets write 6 as 6., 6.0 or 6.000e+00.
  if (double real = 0; isNumber(word) || R"((-1|\d+)(\.\d*)?([eE]\+0\d)?)"_re.matches(word)) {
    std::from_chars(word.begin(), word.end(), real);
    if (real < -1 || real >= kNumber || real != std::floor(real)) return kNoCell;
    return real < 0 ? kMinusOne : cellOfNumber(static_cast<int>(real));
  }
  if (R"(None|null|NA|NaN|nan|<NA>)"_re.matches(word)) return '.';
  // A wide blank, or a digit in Markdown's bold.
  if (R"(([-._* ])\1|\*\*\d\*\*)"_re.matches(word)) return word[word.size() / 2];
  return R"(u[1-9]+)"_re.matches(word) ? kCandidates : kNoCell;
}

Cells cellPerSign(std::string_view signs) {
  Cells cells(signs.size());
  std::ranges::transform(signs, cells.begin(), [](char sign) { return cellOf({&sign, 1}); });
  return cells;
}

int highestIn(std::span<const Cell> cells, int limit) {
  int highest = 0;
  for (const Cell cell : cells) {
    const int value =
        isLetter(cell) && !mayBeBlank(cell) ? toUpper(cell) - 'A' + 10 : numberIn(cell);
    if (value <= limit) highest = std::max(highest, value);
  }
  return highest;
}

int rootOf(size_t count) {
  const auto root = static_cast<size_t>(std::lround(std::sqrt(count)));
  return root * root == count && root <= kMaxSize ? static_cast<int>(root) : 0;
}

bool fillsAGrid(size_t count, const ReadOptions& options) {
  const int size = rootOf(count);
  return size > 0 && (options.size() > 0 ? options.size() == size : !!options.usualShapeOf(size));
}

bool fitsAsPuzzle(const Cells& cells, const ReadOptions& options) {
  const auto isUsual = [](Cell cell) { return mayBeBlank(cell) || highestIn({&cell, 1}) > 0; };
  return fillsAGrid(cells.size(), options) &&
         (options.size() > 0 ||
          (all_of(cells, isUsual) && highestIn(cells) <= rootOf(cells.size())));
}

bool repeatsAGiven(const Cells& cells) {
  std::array<bool, 2 * kNumber> seen = {};
  return any_of(cells,
                [&](Cell cell) { return !mayBeBlank(cell) && std::exchange(seen[cell], true); });
}

bool extends(const Cells& fuller, const Cells& puzzle) {
  return std::ranges::equal(fuller, puzzle,
                            [](Cell more, Cell less) { return more == less || mayBeBlank(less); });
}

std::string unlessSymbols(std::string signs, const ReadOptions& options) {
  std::erase_if(signs, [&](char sign) { return contains(options.symbols, sign); });
  return signs;
}

}  // namespace sudoku
