// Cells as they were written. What a sign means is known only once the whole grid has been seen.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "io/read/ascii.h"
#include "io/read_options.h"
#include "io/signs.h"

namespace sudoku {

// An ASCII sign, one of the constants, or kNumber plus a number above 9.
using Cell = uint16_t;
using Cells = std::vector<Cell>;

constexpr Cell kEmptyCell = ' ';
constexpr Cell kMinusOne = 128;
constexpr Cell kCandidates = 129;  // a list of digits
constexpr Cell kNoCell = 130;      // a word that cannot be a cell
constexpr Cell kNumber = 1000;

constexpr Cell cellOfNumber(int number) {
  return number > 9 ? kNumber + number : '0' + number;
}

Cell cellOf(std::string_view word);
Cells cellPerSign(std::string_view signs);

Cells cellPerWord(const auto& words) {
  Cells cells;
  cells.reserve(words.size());
  for (const auto& word : words) cells.push_back(cellOf(word));
  return cells;
}

constexpr bool mayBeBlank(Cell cell) {
  for (const char sign : kBlankSigns) {
    if (cell == sign) return true;
  }
  return cell == kEmptyCell || cell == kMinusOne;
}

constexpr bool hasBlank(const auto& cells) {
  return std::ranges::any_of(cells, mayBeBlank);
}

// 0, x and ? are digits in some alphabets.
constexpr bool isSurelyBlank(Cell cell) {
  return mayBeBlank(cell) && cell != '0' && cell != '?' && !isLetter(cell);
}

// The value of a cell written as a number, else 0.
constexpr int numberIn(Cell cell) {
  return cell >= kNumber ? cell - kNumber : isDigit(cell) ? cell - '0' : 0;
}

// The same, with letters counting on from 10.
constexpr int usualValue(Cell cell) {
  return isLetter(cell) && !mayBeBlank(cell) ? toUpper(cell) - 'A' + 10 : numberIn(cell);
}

// N if `count` is N * N and N is at most kMaxSize, else 0.
int rootOf(size_t count);

// The same, if N is also the size that the options give, or else one that has boxes.
int sideOf(size_t count, const ReadOptions& options);

// Whether the cells make a whole puzzle in which no number is too high.
bool fitsAsPuzzle(std::span<const Cell> cells, const ReadOptions& options);

// Whether a given comes twice, so that the cells cannot be one row of a sound puzzle.
bool repeatsAGiven(std::span<const Cell> cells);

// Whether `fuller` may be the same puzzle, further solved.
bool extends(std::span<const Cell> fuller, std::span<const Cell> puzzle);

// `signs` without those that the user has declared to be digits.
std::string unlessSymbols(std::string_view signs, const ReadOptions& options);

}  // namespace sudoku
