// Picks the cell to guess in. Each cell gets a key, and the greatest key names the winner: its top
// bits are the cell's merit, and its lowest eight its site.
#pragma once

#include <optional>

#include "engines/single/deduction.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::single::HWY_NAMESPACE {

constexpr int kMeritBit = 8;

// For each place, with `meritOf` its cell.
constexpr std::array<Words, 9> keysBy(auto meritOf) {
  std::array<Words, 9> keys = {};
  for (int place = 0; place < 9; ++place) {
    keys[place] = inEachLane([=](int lane) {
      return isUsed(lane) ? meritOf(cellAt(place, lane)) << kMeritBit | (place << 4 | lane) : 0;
    });
  }
  return keys;
}

// Nothing if no cell is open.
HWY_INLINE std::optional<Site> siteOfGreatest(const PerBox& keys) {
  const int key = greatestOfAll(keys);
  if (key >> kMeritBit == 0) return std::nullopt;
  return Site{static_cast<uint8_t>(key >> 4 & 15), static_cast<uint8_t>(key & 15)};
}

HWY_INLINE std::optional<Site> chooseFirstOpen(const Board& board) {
  static constexpr auto kKeys = keysBy([](int cell) { return kClassic.cellCount() - cell; });
  PerBox best = everywhere(0);
  SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
    best = greater(best, whereNotZero(withoutLowestBit(board.at[place]), load(kKeys[place])));
  }
  return siteOfGreatest(best);
}

// A cell with as few candidates as any. Pencil marks often leave no cell with only two, and a guess
// in just any cell then makes the search ten times the size.
HWY_INLINE std::optional<Site> chooseFewest(const Board& board) {
  static constexpr auto kKeys = keysBy([](int /*cell*/) { return 1; });
  PerBox beyond[9];  // each cell's candidates, after the lowest few
  SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
    beyond[place] = withoutLowestBit(board.at[place]);
  }
  for (int count = 2; count <= 9; ++count) {
    PerBox best = everywhere(0);
    SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
      const PerBox rest = withoutLowestBit(beyond[place]);
      best = greater(best, whereNotZero(beyond[place], whereZero(rest, load(kKeys[place]))));
      beyond[place] = rest;
    }
    if (any(best)) return siteOfGreatest(best);
  }
  return std::nullopt;
}

// A pair is a cell with two candidates. It reaches if both can also go outside the box, in its row
// and in its column: then either guess has consequences in other boxes, and the search is about
// half the size. Among equals, the box with most pairs wins.
HWY_INLINE std::optional<Site> chooseMostTelling(const Board& board) {
  constexpr int kStep = 16;  // of merit, more than a box has pairs
  static constexpr auto kKeys = keysBy([](int /*cell*/) { return kStep; });
  const Triads triads(board);
  PerBox inRow[3];
  PerBox inColumn[3];
  SUDOKU_UNROLL for (int i = 0; i < 3; ++i) {
    inRow[i] = alongBand<1>(triads.row[i]) | alongBand<2>(triads.row[i]);
    inColumn[i] = alongStack<1>(triads.column[i]) | alongStack<2>(triads.column[i]);
  }
  PerBox best = everywhere(0);
  PerBox pairs = everywhere(0);
  SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
    const PerBox cell = board.at[place];
    const PerBox second = withoutLowestBit(cell);
    const PerBox isPair =
        whereNotZero(second, whereZero(withoutLowestBit(second), everywhere(0xFFFF)));
    const PerBox confined = cell - (inRow[place / 3] & inColumn[place % 3]);
    const PerBox reach = whereZero(confined, everywhere(kStep << kMeritBit));
    best = greater(best, isPair & sum(reach, load(kKeys[place])));
    pairs = sum(pairs, isPair & everywhere(1 << kMeritBit));
  }
  return any(pairs) ? siteOfGreatest(sum(best, pairs)) : chooseFewest(board);
}

}  // namespace sudoku::single::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
