// Picks the cell that each lane will guess in.
#pragma once

#include "engines/simd/kernel.h"
#include "engines/simd/numbers.h"
#include "engines/simd/slices.h"
#include "engines/simd/transposition.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

// Makes `cell` the choice of the lanes in `lanes`.
HWY_INLINE void choose(int cell, const Plane& lanes, Number<7>& choice) {
  SUDOKU_UNROLL for (int i = 0; i < 7; ++i) {
    choice.bit[i] = (cell >> i & 1) != 0 ? choice.bit[i] | lanes : choice.bit[i] - lanes;
  }
}

HWY_NOINLINE inline Number<7> firstOpenCell(const Slices& slices) {
  Number<7> choice = {};
  for (int cell = kCells - 1; cell >= 0; --cell) {
    choose(cell, ~slices.boxes[kSites[cell].box].solved[kSites[cell].place], choice);
  }
  return choice;
}

HWY_INLINE Plane atLeastThree(const Plane (&nine)[9]) {
  Plane one = Plane::none();
  Plane two = Plane::none();
  Plane three = Plane::none();
  SUDOKU_UNROLL for (const Plane& next : nine) {
    three |= two & next;
    two |= one & next;
    one |= next;
  }
  return three;
}

// A cell with two candidates if there is one; among those, the one with most open cells around it.
HWY_NOINLINE inline Number<7> mostTellingCell(const Slices& slices) {
  Number<2> rowTriad[9][3], columnTriad[9][3];
  for (int box = 0; box < 9; ++box) {
    Plane open[9];
    for (int place = 0; place < 9; ++place) open[place] = ~slices.boxes[box].solved[place];
    for (int i = 0; i < 3; ++i) {
      rowTriad[box][i] = countOf(open[3 * i], open[3 * i + 1], open[3 * i + 2]);
      columnTriad[box][i] = countOf(open[i], open[i + 3], open[i + 6]);
    }
  }
  Number<4> inRow[9], inColumn[9], inBox[9];
  for (int u = 0; u < 9; ++u) {
    const int band = u / 3 * 3, stack = u / 3, i = u % 3;
    inRow[u] = add<4>(add<3>(rowTriad[band][i], rowTriad[band + 1][i]), rowTriad[band + 2][i]);
    inColumn[u] =
        add<4>(add<3>(columnTriad[stack][i], columnTriad[stack + 3][i]), columnTriad[stack + 6][i]);
    inBox[u] = add<4>(add<3>(rowTriad[u][0], rowTriad[u][1]), rowTriad[u][2]);
  }
  Number<7> choice = {};
  Number<6> best = {};
  for (int box = 0; box < 9; ++box) {
    for (int row = 0; row < 3; ++row) {
      const Number<5> partial = add<5>(inBox[box], inRow[box / 3 * 3 + row]);
      for (int column = 0; column < 3; ++column) {
        const int place = 3 * row + column;
        const Number<5> around = add<5>(partial, inColumn[box % 3 * 3 + column]);
        Number<6> score;
        for (int i = 0; i < 5; ++i) score.bit[i] = around.bit[i];
        score.bit[5] = ~atLeastThree(slices.boxes[box].candidate[place]);
        Plane better = Plane::none();
        for (int i = 0; i < 6; ++i) better = greaterSoFar(score.bit[i], best.bit[i], better);
        better -= slices.boxes[box].solved[place];
        for (int i = 0; i < 6; ++i) best.bit[i] = select(better, score.bit[i], best.bit[i]);
        choose(cellAt(box, place), better, choice);
      }
    }
  }
  return choice;
}

HWY_NOINLINE inline void describeBranches(const Slices& slices, const Number<7>& choice,
                                          LaneArray<Branch>& branches) {
  const CellSelector selector(choice);
  Plane bits[16] = {};
  for (int cell = 0; cell < kCells; ++cell) {
    const Plane lanes = selector.lanesAt(cell);
    const auto& digits = slices.boxes[kSites[cell].box].candidate[kSites[cell].place];
    SUDOKU_UNROLL for (int d = 0; d < 9; ++d) bits[d] |= digits[d] & lanes;
  }
  SUDOKU_UNROLL for (int i = 0; i < 7; ++i) bits[Branch::kCellBit + i] = choice.bit[i];
  unslice(bits, branches);
}

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
