// Picks the cell that each lane will guess in.
#pragma once

#include "engines/simd/kernel.h"
#include "engines/simd/numbers.h"
#include "engines/simd/slices.h"
#include "engines/simd/transposition.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

// For each box and each place, the lanes that choose it. A lane has one of each.
struct Choice {
  Plane box[9];
  Plane place[9];
};

HWY_NOINLINE inline void chooseFirstOpen(const Slices& slices, Choice& choice) {
  choice = {};
  Plane unserved = Plane::all();
  for (const auto [box, place] : kSites) {
    Tally digits = {};
    SUDOKU_UNROLL for (const Plane& digit : slices.boxes[box].candidate[place]) digits.add(digit);
    const Plane lanes = unserved & digits.two;
    unserved -= lanes;
    choice.box[box] |= lanes;
    choice.place[place] |= lanes;
  }
}

// What a box has to offer. Each kind of cell is a subset of the one before.
struct Offer {
  enum Kind { kOpen, kPair, kReachingPair, kKinds };
  Plane cells[kKinds][9];
};

// A pair is a cell with two candidates. It reaches if both can also go outside the box, in its row
// and in its column: then either guess has consequences in other boxes, and the search is about
// half the size. Returns the box's rank: its best kind of cell, and then how many pairs it has.
HWY_INLINE Number<4> survey(const Slices& slices, int box, Offer& offer) {
  const Neighbours around(slices, box);
  Triads outside[9];
  for (int d = 0; d < 9; ++d) {
    SUDOKU_UNROLL for (int i = 0; i < 3; ++i) {
      outside[d].row[i] = around.left[d].row[i] | around.right[d].row[i];
      outside[d].column[i] = around.above[d].column[i] | around.below[d].column[i];
    }
  }
  Tally pairs = {};
  Plane anyOpen = Plane::none();
  Plane anyReaching = Plane::none();
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      const int place = 3 * row + column;
      forgetLoads();
      Tally digits = {};
      Plane confined = Plane::none();
      SUDOKU_UNROLL for (int d = 0; d < 9; ++d) {
        const Plane candidate = slices.boxes[box].candidate[place][d];
        digits.add(candidate);
        confined |= candidate - (outside[d].row[row] & outside[d].column[column]);
      }
      const Plane pair = digits.two - digits.three;
      offer.cells[Offer::kOpen][place] = digits.two;
      offer.cells[Offer::kPair][place] = pair;
      offer.cells[Offer::kReachingPair][place] = pair - confined;
      pairs.add(pair);
      anyOpen |= digits.two;
      anyReaching |= pair - confined;
    }
  }
  // In order: 0 full, 1 no pair, 5 one pair, 6 two, 7 more; and 8 more if a pair reaches.
  return {{(anyOpen - pairs.two) | pairs.three, pairs.two, pairs.one, anyReaching}};
}

HWY_NOINLINE inline void chooseMostTelling(const Slices& slices, Choice& choice) {
  Number<4> best = {};
  Plane wanted[9] = {};  // the places of the best kind, in the best box so far
  for (int box = 0; box < 9; ++box) {
    Offer offer;
    const Number<4> rank = survey(slices, box, offer);
    Plane better = Plane::none();
    SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
      better = greaterSoFar(rank.bit[i], best.bit[i], better);
    }
    SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
      best.bit[i] = select(better, rank.bit[i], best.bit[i]);
    }
    choice.box[box] = better;
    SUDOKU_UNROLL for (int place = 0; place < 9; ++place) {
      const Plane ofBestKind = offer.cells[Offer::kReachingPair][place] |
                               (offer.cells[Offer::kPair][place] - rank.bit[3]) |
                               (offer.cells[Offer::kOpen][place] - rank.bit[2]);
      wanted[place] = select(better, ofBestKind, wanted[place]);
    }
  }
  Plane boxServed = Plane::none();
  Plane placeServed = Plane::none();
  for (int i = 0; i < 9; ++i) {
    choice.box[8 - i] -= boxServed;
    boxServed |= choice.box[8 - i];
    choice.place[i] = wanted[i] - placeServed;
    placeServed |= wanted[i];
  }
}

HWY_NOINLINE inline void describeBranches(const Slices& slices, const Choice& choice,
                                          LaneArray<Branch>& branches) {
  Plane digits[9] = {};
  for (int box = 0; box < 9; ++box) {
    for (int place = 0; place < 9; ++place) {
      const Plane lanes = choice.box[box] & choice.place[place];
      SUDOKU_UNROLL for (int d = 0; d < 9; ++d) {
        digits[d] |= slices.boxes[box].candidate[place][d] & lanes;
      }
    }
  }
  const Number<4> box = encode(choice.box);
  const Number<4> place = encode(choice.place);
  Plane bits[32] = {};
  SUDOKU_UNROLL for (int d = 0; d < 9; ++d) bits[d] = digits[d];
  SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
    bits[Branch::kSiteBit + i] = place.bit[i];
    bits[Branch::kSiteBit + 4 + i] = box.bit[i];
  }
  unslice(bits, branches);
}

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
