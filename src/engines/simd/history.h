// Backtracking without leaving the sliced form. No lane saves its candidates. It remembers only its
// solved cells, each stamped with the depth at which it was solved. To go back it forgets the later
// ones and opens every other cell wide; the next passes deduce the eliminations again, which costs
// less than transposing whole states out to a stack and in again.
#pragma once

#include "engines/simd/kernel.h"
#include "engines/simd/numbers.h"
#include "engines/simd/propagation.h"
#include "engines/simd/slices.h"
#include "engines/simd/transposition.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

// Opens the cell in the lanes of `reopened`, then narrows it to `digit` wherever that is not 0.
HWY_INLINE void narrowTo(const Number<4>& digit, const Plane& reopened, Plane (&candidates)[9]) {
  const auto& [one, two, four, eight] = digit.bit;
  const Plane known = one | two | four | eight;
  // The lanes that rule out each value of the digit's lower two bits, and of its upper two.
  const Plane notLow[4] = {one | two, (known - one) | two, one | (known - two),
                           known - (one & two)};
  const Plane notHigh[3] = {four | eight, known - four, known - eight};
  SUDOKU_UNROLL for (int d = 1; d <= 9; ++d) {
    candidates[d - 1] = (candidates[d - 1] | reopened) - (notLow[d % 4] | notHigh[d / 4]);
  }
}

class History {
 public:
  HWY_NOINLINE void obey(const LaneArray<Order>& orders, Slices& slices) {
    Plane bits[32];
    slice(orders, bits);
    const Plane rewinding = bits[Order::kRewindBit];
    const auto digit = numberAt<4>(bits + Order::kDigitBit);
    Plane inPlace[9];
    Plane inBox[9];
    decode(numberAt<4>(bits + Order::kSiteBit), inPlace);
    decode(numberAt<4>(bits + Order::kSiteBit + 4), inBox);
    setDepth(rewinding | isKnown(digit), bits + Order::kDepthBit);

    for (int box = 0; box < 9; ++box) {
      for (int place = 0; place < 9; ++place) {
        const int cell = cellAt(box, place);
        const Plane forgotten = stampedAfter(cell, bits + Order::kKeepBit) & rewinding;
        const Plane placing = inBox[box] & inPlace[place];
        Number<4> now;
        SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
          digits_[cell].bit[i] -= forgotten;
          now.bit[i] = digits_[cell].bit[i] | (digit.bit[i] & placing);
        }
        narrowTo(now, rewinding, slices.boxes[box].candidate[place]);
        slices.boxes[box].solved[place] =
            (slices.boxes[box].solved[place] - rewinding) | isKnown(now);
      }
      clearSolvedDigits(slices.boxes[box], slices.triads[box]);
    }
  }

  // Stamps the cells that `lanes` have solved since they last branched.
  HWY_NOINLINE void remember(const Plane& lanes, const Slices& slices) {
    for (int cell = 0; cell < kCells; ++cell) {
      const Box& box = slices.boxes[kSites[cell].box];
      const Plane fresh = (box.solved[kSites[cell].place] & lanes) - isKnown(digits_[cell]);
      const Number<4> digit = encode(box.candidate[kSites[cell].place]);
      SUDOKU_UNROLL for (int i = 0; i < 4; ++i) digits_[cell].bit[i] |= digit.bit[i] & fresh;
      for (int i = 0; i < stampBits_; ++i) {
        stamps_[i][cell] = select(fresh, depth_.bit[i], stamps_[i][cell]);
      }
    }
  }

  HWY_NOINLINE void load(const Plane& lanes, const LaneGrids& grids) {
    for (int word = 0; word < LaneGrids::kWords; ++word) {
      Plane bits[64];
      slice(grids.words[word], bits);
      for (int offset = 0; offset < 16; ++offset) {
        const int cell = LaneGrids::firstCellOf(word) + offset;
        SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
          Plane& bit = digits_[cell].bit[i];
          bit = select(lanes, bits[LaneGrids::bitOf(offset) + i], bit);
        }
        for (int i = 0; i < stampBits_; ++i) stamps_[i][cell] -= lanes;
      }
    }
  }

  HWY_NOINLINE void unload(const Plane& solved, const LaneArray<uint8_t>& keep,
                           const Slices& slices, LaneGrids& grids) const {
    Plane keepBits[8];
    slice(keep, keepBits);
    for (int word = 0; word < LaneGrids::kWords; ++word) {
      Plane bits[64];
      for (int offset = 0; offset < 16; ++offset) {
        const int cell = LaneGrids::firstCellOf(word) + offset;
        const Plane dropped = stampedAfter(cell, keepBits);
        const Number<4> answer =
            encode(slices.boxes[kSites[cell].box].candidate[kSites[cell].place]);
        SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
          bits[LaneGrids::bitOf(offset) + i] =
              select(solved, answer.bit[i], digits_[cell].bit[i] - dropped);
        }
      }
      unslice(bits, grids.words[word]);
    }
  }

 private:
  static constexpr int kDepthBits = 7;

  static HWY_INLINE Plane isKnown(const Number<4>& digit) {
    return digit.bit[0] | digit.bit[1] | digit.bit[2] | digit.bit[3];
  }

  HWY_INLINE Plane stampedAfter(int cell, const Plane* depth) const {
    Plane later = Plane::none();
    for (int i = 0; i < stampBits_; ++i) later = greaterSoFar(stamps_[i][cell], depth[i], later);
    return later;
  }

  // Searches are shallow as a rule, so stamps take only as many planes as the deepest lane needs,
  // before or after this change.
  HWY_INLINE void setDepth(const Plane& lanes, const Plane* depth) {
    int needed = 0;
    for (int i = 0; i < kDepthBits; ++i) {
      if ((depth_.bit[i] | depth[i]).any()) needed = i + 1;
      depth_.bit[i] = select(lanes, depth[i], depth_.bit[i]);
    }
    for (int i = stampBits_; i < needed; ++i) {
      for (Plane& stamp : stamps_[i]) stamp = Plane::none();
    }
    stampBits_ = needed;
  }

  Number<4> digits_[kCells] = {};  // 0 where nothing is remembered
  Number<kDepthBits> depth_ = {};
  int stampBits_ = 0;
  Plane stamps_[kDepthBits][kCells];
};

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
