// What follows from the candidates without a guess.
#pragma once

#include "engines/single/board.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::single::HWY_NAMESPACE {

// A triad is three cells of a box in a line. These are the digits that each can still hold.
struct Triads {
  PerBox row[3];
  PerBox column[3];

  HWY_INLINE explicit Triads(const Board& board) {
    SUDOKU_UNROLL for (int i = 0; i < 3; ++i) {
      row[i] = board.at[3 * i] | board.at[3 * i + 1] | board.at[3 * i + 2];
      column[i] = board.at[i] | board.at[i + 3] | board.at[i + 6];
    }
  }
};

HWY_INLINE PerBox inAtLeastTwo(const PerBox (&lines)[3]) {
  return (lines[0] & lines[1]) | ((lines[0] | lines[1]) & lines[2]);
}

// As a tree, since a pass waits for its longest chain of operations.
HWY_INLINE PerBox unionOf(const PerBox (&at)[9]) {
  return ((at[0] | at[1]) | (at[2] | at[3])) | ((at[4] | at[5]) | (at[6] | at[7])) | at[8];
}

// A cell with one candidate takes it from the rest of its box. Returns the digits of those cells.
HWY_INLINE PerBox clearSolvedDigits(Board& board) {
  PerBox solved[9];
  SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
    solved[place] = whereOneBit(board.at[place]);
  }
  const PerBox placed = unionOf(solved);
  SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
    board.at[place] = (board.at[place] - placed) | solved[place];
  }
  return placed;
}

// The three boxes of a band must take a digit in three different rows. So a box may use a row only
// if the other two can share out the other two rows; and likewise for stacks and columns. This one
// rule gives elimination along rows and columns, pointing and claiming.
HWY_INLINE void applyBandRule(Board& board) {
  const Triads triads(board);
  PerBox near[3];
  PerBox far[3];
  PerBox row[3];
  SUDOKU_UNROLL for (int i = 0; i < 3; ++i) {
    near[i] = alongBand<1>(triads.row[i]);
    far[i] = alongBand<2>(triads.row[i]);
  }
  SUDOKU_UNROLL for (int i = 0; i < 3; ++i) {
    row[i] = (near[(i + 1) % 3] & far[(i + 2) % 3]) | (near[(i + 2) % 3] & far[(i + 1) % 3]);
  }
  SUDOKU_UNROLL for (int i = 0; i < 3; ++i) {
    near[i] = alongStack<1>(triads.column[i]);
    far[i] = alongStack<2>(triads.column[i]);
  }
  SUDOKU_UNROLL for (int i = 0; i < 3; ++i) {
    const PerBox column =
        (near[(i + 1) % 3] & far[(i + 2) % 3]) | (near[(i + 2) % 3] & far[(i + 1) % 3]);
    SUDOKU_UNROLL for (int j = 0; j < 3; ++j) {
      board.at[3 * j + i] = board.at[3 * j + i] & row[j] & column;
    }
  }
}

enum class Verdict : uint8_t { kDead, kSolved, kStuck };

// Deduces until a pass places no more digits, or in haste for a few passes.
//
// kSolved is a proof. Every cell was solved when the pass began, each box had all nine digits, and
// the band rule took none away, so no digit comes twice in a row or a column.
template <bool kIsHasty>
HWY_INLINE Verdict deduce(Board& board) {
  constexpr int kHastyPasses = 3;
  const PerBox all = load(kAllInUse);
  PerBox before = everywhere(0);
  for (int pass = 1;; ++pass) {
    const PerBox placed = clearSolvedDigits(board);
    applyBandRule(board);

    // Two different places differ in their row or in their column. A digit with one place in its
    // box goes there; after the band rule, that covers the hidden singles of lines too.
    const Triads triads(board);
    const PerBox several = inAtLeastTwo(triads.row) | inAtLeastTwo(triads.column);
    PerBox least = board.at[0];
    SUDOKU_UNROLL for (PerBox& cell : board.at) {
      least = lesser(least, cell);
      const PerBox hidden = cell - several;
      cell = hidden | whereZero(hidden, cell);
    }

    const PerBox homeless = all - (triads.row[0] | triads.row[1] | triads.row[2]);
    if (any(homeless | (placed & several) | whereZero(least, all))) return Verdict::kDead;
    if (!any(all - placed)) return Verdict::kSolved;
    const PerBox known = placed | (all - several);
    if ((kIsHasty && pass == kHastyPasses) || !any(known ^ before)) return Verdict::kStuck;
    before = known;
  }
}

}  // namespace sudoku::single::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
