// The candidates of one puzzle: a vector for each place in a box, a lane for each box, and a bit
// for each digit.
//
//   places in a box               box 1      box 2            box 9
//       0 1 2          place 0  [ 987654321  987654321  ...   987654321 ]   r1c1 r1c4 ... r7c7
//       3 4 5          place 1  [ 987654321  987654321  ...   987654321 ]   r1c2 r1c5 ... r7c8
//       6 7 8            ...
//                      place 8  [ 987654321  987654321  ...   987654321 ]   r3c3 r3c6 ... r9c9
//
// So one operation treats all nine boxes and all nine digits, and whatever holds inside a box needs
// no shuffle. Unused lanes are 0, and stay so, since candidates are only ever removed.
#pragma once

#include "engines/single/per_box.h"
#include "grid/puzzle.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::single::HWY_NAMESPACE {

constexpr uint16_t kAllDigits = 0x1FF;
constexpr Words kAllInUse = inEachLane([](int lane) { return isUsed(lane) ? kAllDigits : 0; });

struct Board {
  PerBox at[9];
};

// A board outside the registers, where single cells can be reached.
struct StoredBoard {
  Words at[9];
};

struct Site {
  uint8_t place;
  uint8_t lane;
};

constexpr int cellAt(int place, int lane) {
  return kClassic.cellAt(lane / 4 * 3 + place / 3, lane % 4 * 3 + place % 3);
}

// For each cell in reading order.
constexpr auto kSites = [] {
  std::array<Site, kClassic.cellCount()> sites = {};
  for (uint8_t place = 0; place < 9; ++place) {
    for (uint8_t lane = 0; lane < kLanes; ++lane) {
      if (isUsed(lane)) sites[cellAt(place, lane)] = {place, lane};
    }
  }
  return sites;
}();

HWY_INLINE void load(const StoredBoard& stored, Board& board) {
  SUDOKU_UNROLL for (int place = 0; place < 9; ++place) board.at[place] = load(stored.at[place]);
}

HWY_INLINE void store(const Board& board, StoredBoard& stored) {
  SUDOKU_UNROLL for (int place = 0; place < 9; ++place) store(board.at[place], stored.at[place]);
}

HWY_INLINE void setUp(const Puzzle& puzzle, StoredBoard& board) {
  static constexpr uint16_t kCandidates[] = {kAllDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256};
  const Digit* givens = puzzle.givens.cells().data();
  SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
    store(everywhere(0), board.at[place]);
    SUDOKU_UNROLL for (int lane = 0; lane < 11; ++lane) {
      if (isUsed(lane)) board.at[place][lane] = kCandidates[givens[cellAt(place, lane)]];
    }
  }
  for (size_t cell = 0; puzzle.marks && cell < kSites.size(); ++cell) {
    board.at[kSites[cell].place][kSites[cell].lane] &= (*puzzle.marks)[cell];
  }
}

HWY_NOINLINE inline void writeSolution(const StoredBoard& solved, Grid& solution) {
  solution.reshape(kClassic);
  Digit* digits = solution.cells().data();
  for (const auto [place, lane] : kSites) {
    *digits++ = digitAt(__builtin_ctz(solved.at[place][lane]));
  }
}

}  // namespace sudoku::single::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
