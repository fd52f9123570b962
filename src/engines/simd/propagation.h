// Deduction in all lanes at once, without a branch or a table. Boxes are taken in turn and each
// sees what those before it found, so a deduction can cross the grid in a single pass.
#pragma once

#include "engines/simd/numbers.h"
#include "engines/simd/slices.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

// The three boxes of a band must take a digit in three different rows. So a box may use a row only
// if the other two can share out the other two rows. This one rule gives elimination along rows and
// columns, pointing and claiming.
HWY_INLINE void findAllowed(const Neighbours& around, int digit, Triads& allowed) {
  const auto& [left, right, above, below] = around;
  SUDOKU_UNROLL for (int line = 0; line < 3; ++line) {
    const int a = (line + 1) % 3;
    const int b = (line + 2) % 3;
    allowed.row[line] =
        (left[digit].row[a] & right[digit].row[b]) | (left[digit].row[b] & right[digit].row[a]);
    allowed.column[line] = (above[digit].column[a] & below[digit].column[b]) |
                           (above[digit].column[b] & below[digit].column[a]);
  }
}

struct Presence {
  Plane anywhere;
  Plane severalTimes;
};

// Triads are written in place here and above, since g++ copies a whole struct by halves of a
// vector.
HWY_INLINE Presence summarise(const Plane (&places)[9], Triads& triads) {
  Plane row[3];
  Plane column[3];
  SUDOKU_UNROLL for (int i = 0; i < 3; ++i) {
    triads.row[i] = row[i] = places[3 * i] | places[3 * i + 1] | places[3 * i + 2];
    triads.column[i] = column[i] = places[i] | places[i + 3] | places[i + 6];
  }
  // Two different places differ in their row or in their column.
  return {row[0] | row[1] | row[2],
          atLeastTwo(row[0], row[1], row[2]) | atLeastTwo(column[0], column[1], column[2])};
}

// Places each digit that has one place left in a box. After the rule above, that covers the hidden
// singles of rows and columns too. Later digits leave the cell at once, and earlier ones in the
// next pass. Tallies the boxes in which a lane placed any.
HWY_NOINLINE inline void findHiddenSingles(Slices& slices, Tally& busyBoxes) {
  // Against the direction of the other pass, whose last boxes are still in the nearest cache.
  for (int index = 8; index >= 0; --index) {
    const Neighbours around(slices, index);
    Box& box = slices.boxes[index];
    Plane progress = Plane::none();
    for (int d = 0; d < 9; ++d) {
      Triads allowed;
      findAllowed(around, d, allowed);
      const Plane wasPlaced = box.placed[d];
      Plane places[9];
      SUDOKU_UNROLL for (int p = 0; p < 9; ++p) {
        places[p] = (box.candidate[p][d] & allowed.row[p / 3] & allowed.column[p % 3]) -
                    (box.solved[p] - wasPlaced);
        box.candidate[p][d] = places[p];
      }
      const Presence digit = summarise(places, slices.triads[index][d]);
      const Plane placed = digit.anywhere - digit.severalTimes;
      progress |= placed - wasPlaced;
      box.placed[d] = placed;
      forgetLoads();
      SUDOKU_UNROLL for (int p = 0; p < 9; ++p) box.solved[p] |= places[p] & placed;
    }
    busyBoxes.add(progress);
  }
}

// Clears the digits of the solved cells from the rest of the box. Returns the lanes in which every
// digit still has a place, and none is placed twice.
HWY_INLINE Plane clearSolvedDigits(Box& box, Triads (&summary)[9]) {
  Plane sound = Plane::all();
  for (int d = 0; d < 9; ++d) {
    forgetLoads();
    Plane places[9];
    Plane placed = Plane::none();
    SUDOKU_UNROLL for (int p = 0; p < 9; ++p) {
      places[p] = box.candidate[p][d];
      placed |= places[p] & box.solved[p];
    }
    forgetLoads();
    const Plane unplaced = ~placed;
    SUDOKU_UNROLL for (int p = 0; p < 9; ++p) {
      places[p] &= unplaced | box.solved[p];
      box.candidate[p][d] = places[p];
    }
    const Presence digit = summarise(places, summary[d]);
    box.placed[d] = placed;
    sound &= digit.anywhere - (placed & digit.severalTimes);
  }
  return sound;
}

// Solves each cell that has one candidate left, and looks for contradictions, which never go away.
// Returns the lanes that have none.
// A lane that comes out alive with every cell solved holds a true solution: each box has every
// digit, and the last box of each band and stack was checked against the other two.
HWY_NOINLINE inline Plane findNakedSingles(Slices& slices, Tally& busyBoxes) {
  Plane alive = Plane::all();
  for (int index = 0; index < 9; ++index) {
    const Neighbours around(slices, index);
    Box& box = slices.boxes[index];
    Plane progress = Plane::none();
    Triads allowed[9];
    for (int d = 0; d < 9; ++d) findAllowed(around, d, allowed[d]);
    for (int row = 0; row < 3; ++row) {
      for (int column = 0; column < 3; ++column) {
        forgetLoads();
        const int p = 3 * row + column;
        const Plane open = ~box.solved[p];
        Tally digits = {};
        SUDOKU_UNROLL for (int d = 0; d < 9; ++d) {
          box.candidate[p][d] &=
              (open | box.placed[d]) & allowed[d].row[row] & allowed[d].column[column];
          digits.add(box.candidate[p][d]);
        }
        alive &= digits.one;
        progress |= open - digits.two;
        box.solved[p] = ~digits.two;
      }
    }
    alive &= clearSolvedDigits(box, slices.triads[index]);
    busyBoxes.add(progress);
  }
  return alive;
}

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
