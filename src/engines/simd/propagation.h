// One pass of deduction in all lanes, without a branch or a table. Boxes are taken in turn and each
// sees what those before it found, so a deduction can cross the grid in a single pass.
#pragma once

#include "engines/simd/slices.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

struct Findings {
  Plane alive;
  Plane progress;
};

// The three boxes of a band must take a digit in three different rows. So a box may use a row only
// if the other two can share out the other two rows. This one rule gives elimination along rows and
// columns, pointing and claiming.
HWY_INLINE void allowLines(const Plane (&one)[3], const Plane (&other)[3], Plane (&allowed)[3]) {
  SUDOKU_UNROLL for (int line = 0; line < 3; ++line) {
    const int a = (line + 1) % 3;
    const int b = (line + 2) % 3;
    allowed[line] = (one[a] & other[b]) | (one[b] & other[a]);
  }
}

HWY_INLINE void summarise(const Plane (&nine)[9], Triads& triads) {
  SUDOKU_UNROLL for (int i = 0; i < 3; ++i) {
    triads.row[i] = nine[3 * i] | nine[3 * i + 1] | nine[3 * i + 2];
    triads.column[i] = nine[i] | nine[i + 3] | nine[i + 6];
  }
}

HWY_INLINE Plane anyOf(const Triads& triads) {
  return triads.row[0] | triads.row[1] | triads.row[2];
}

// Two different places differ in their row or in their column.
HWY_INLINE Plane severalOf(const Triads& triads) {
  return atLeastTwo(triads.row[0], triads.row[1], triads.row[2]) |
         atLeastTwo(triads.column[0], triads.column[1], triads.column[2]);
}

// Applies the neighbouring boxes, then gives each cell to a digit that has no other place.
template <bool kWatchProgress>
HWY_INLINE void sweepCells(Box& box, const Triads (&allowed)[9], Findings& findings) {
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      const int place = 3 * row + column;
      Plane digits[9];
      Plane claimed = Plane::none();
      SUDOKU_UNROLL for (int d = 0; d < 9; ++d) {
        digits[d] = box.candidate[place][d] & allowed[d].row[row] & allowed[d].column[column];
        claimed |= digits[d] & box.lone[d];
      }
      Plane any = Plane::none();
      Plane several = Plane::none();
      SUDOKU_UNROLL for (int d = 0; d < 9; ++d) {
        const Plane kept = digits[d] - (claimed - box.lone[d]);
        box.candidate[place][d] = kept;
        several |= any & kept;
        any |= kept;
      }
      findings.alive &= any - (claimed & several);
      const Plane solved = any - several;
      if (kWatchProgress) findings.progress |= solved - box.solved[place];
      box.solved[place] = solved;
    }
  }
}

// Clears the digit of each solved cell from the rest of the box, and sums up for the neighbours.
template <bool kWatchProgress>
HWY_INLINE void sweepDigits(Box& box, Triads (&triads)[9], Findings& findings) {
  for (int d = 0; d < 9; ++d) {
    Plane places[9];
    Plane placed = Plane::none();
    SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
      places[place] = box.candidate[place][d];
      placed |= places[place] & box.solved[place];
    }
    SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
      places[place] -= placed - box.solved[place];
      box.candidate[place][d] = places[place];
    }
    Triads summary;
    summarise(places, summary);
    triads[d] = summary;
    const Plane any = anyOf(summary);
    const Plane several = severalOf(summary);
    findings.alive &= any - (placed & several);
    const Plane lone = any - several;
    if (kWatchProgress) findings.progress |= lone - box.lone[d];
    box.lone[d] = lone;
  }
}

// A lane that is alive after a pass with every cell solved holds a true solution: each box has
// every digit, and the last box of each band and stack was checked against the other two.
template <bool kWatchProgress>
HWY_NOINLINE void propagate(Slices& slices, Findings& result) {
  Findings findings = result;
  for (const int box : {0, 1, 2, 3, 4, 5, 6, 7, 8}) {
    const int band = box / 3 * 3;
    const auto& beside = slices.triads[band + (box + 1) % 3];
    const auto& alsoBeside = slices.triads[band + (box + 2) % 3];
    const auto& above = slices.triads[(box + 3) % 9];
    const auto& alsoAbove = slices.triads[(box + 6) % 9];
    Triads allowed[9];
    for (int d = 0; d < 9; ++d) {
      allowLines(beside[d].row, alsoBeside[d].row, allowed[d].row);
      allowLines(above[d].column, alsoAbove[d].column, allowed[d].column);
    }
    sweepCells<kWatchProgress>(slices.boxes[box], allowed, findings);
    sweepDigits<kWatchProgress>(slices.boxes[box], slices.triads[box], findings);
  }
  result = findings;
}

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
