// Cells as they were written. What a sign means is known only once the whole grid has been seen.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/read_options.h"

namespace sudoku {

// An ASCII sign, one of the constants, or kNumber plus a number above 9.
using Cell = uint16_t;
using Cells = std::vector<Cell>;

constexpr Cell kEmptyCell = ' ';
constexpr Cell kMinusOne = 128;
constexpr Cell kCandidates = 129;  // a list of digits
constexpr Cell kNoCell = 130;      // a word that cannot be a cell
constexpr Cell kNumber = 1000;

Cell cellOf(std::string_view word);
Cells cellPerSign(std::string_view signs);

// These leave out 0, x and ?, which may be digits.
constexpr bool isBlankSign(Cell cell) {
  return cell == '.' || cell == '_' || cell == '*' || cell == '-' || cell == kEmptyCell ||
         cell == kMinusOne;
}
constexpr bool mayBeBlank(Cell cell) {
  return isBlankSign(cell) || cell == '0' || cell == 'x' || cell == 'X' || cell == '?';
}

// The value of a cell written as a number, else 0.
constexpr int numberIn(Cell cell) {
  return cell >= kNumber ? cell - kNumber : cell >= '0' && cell <= '9' ? cell - '0' : 0;
}

// N if `count` is N * N for a size that we take, else 0.
int sideOf(size_t count, const ReadOptions& options);

// Whether the cells make a whole puzzle in which no number is too high.
bool fitsAsPuzzle(std::span<const Cell> cells, const ReadOptions& options);

// Whether a given comes twice, so that the cells cannot be one row of a sound puzzle.
bool repeatsAGiven(std::span<const Cell> cells);

// `signs` without those that the user has declared to be digits.
std::string unlessSymbols(std::string_view signs, const ReadOptions& options);

}  // namespace sudoku
