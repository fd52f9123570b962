// Backtracking without leaving the sliced form. No lane saves its candidates. It remembers only its
// solved cells, each stamped with the depth at which it was solved. To go back it forgets the later
// ones and opens every other cell wide; the next passes deduce the eliminations again, which costs
// less than transposing whole states out to a stack and in again.
#pragma once

#include <utility>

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
  HWY_INLINE void play(const LaneArray<Move>& moves, Slices& slices) {
    Plane bits[32];
    slice(moves, bits);
    setDepth(bits[Move::kRewindBit] | isKnown(numberAt<4>(bits + Move::kDigitBit)),
             bits + Move::kDepthBit);
    isDeep_ ? rewindAndPlace<kDeep>(bits, slices) : rewindAndPlace<kShallow>(bits, slices);
  }

  // Stamps the cells that `lanes` have solved since they last branched.
  HWY_INLINE void remember(const Plane& lanes, const Slices& slices) {
    isDeep_ ? stamp<kDeep>(lanes, slices) : stamp<kShallow>(lanes, slices);
  }

  HWY_NOINLINE void load(const Plane& lanes, const LaneGrids& grids) {
    for (int word = 0; word < LaneGrids::kWords; ++word) {
      Plane bits[64];
      slice(grids.words[word], bits);
      for (int i = 0; i < 16; ++i) loadCell(16 * word + i, lanes, bits + LaneGrids::bitOf(i));
    }
    Plane bits[8];
    slice(grids.last, bits);
    loadCell(LaneGrids::kLastCell, lanes, bits);
  }

  HWY_NOINLINE void unloadSolutions(const Slices& slices, LaneGrids& grids) const {
    unloadCells<false>(Plane::all(), nullptr, slices, grids);
  }

  HWY_NOINLINE void unload(const Plane& solved, const LaneArray<uint8_t>& keep,
                           const Slices& slices, LaneGrids& grids) const {
    Plane keepBits[8];
    slice(keep, keepBits);
    unloadCells<true>(solved, keepBits, slices, grids);
  }

 private:
  // Searches are shallow as a rule, so the upper bits of the stamps are left alone until some lane
  // needs them.
  static constexpr int kShallow = 4;
  static constexpr int kDeep = 7;

  static HWY_INLINE Plane isKnown(const Number<4>& digit) {
    return digit.bit[0] | digit.bit[1] | digit.bit[2] | digit.bit[3];
  }

  template <int kBits>
  HWY_INLINE Plane stampedAfter(int cell, const Plane* depth) const {
    Plane later = stamps_[0][cell] - depth[0];
    SUDOKU_UNROLL for (int i = 1; i < kBits; ++i) {
      later = greaterSoFar(stamps_[i][cell], depth[i], later);
    }
    return later;
  }

  // A lane that is just leaving the depths still has deep stamps to forget.
  HWY_INLINE void setDepth(const Plane& lanes, const Plane* depth) {
    Plane deep = Plane::none();
    for (int i = 0; i < kDeep; ++i) {
      if (i >= kShallow) deep |= depth_.bit[i] | depth[i];
      depth_.bit[i] = select(lanes, depth[i], depth_.bit[i]);
    }
    const bool wasDeep = std::exchange(isDeep_, deep.any());
    for (int i = kShallow; i < kDeep && isDeep_ && !wasDeep; ++i) {
      for (Plane& bit : stamps_[i]) bit = Plane::none();
    }
  }

  template <int kBits>
  HWY_NOINLINE void rewindAndPlace(const Plane (&moves)[32], Slices& slices) {
    const Plane rewinding = moves[Move::kRewindBit];
    Plane inPlace[9];
    Plane inBox[9];
    decode(numberAt<4>(moves + Move::kSiteBit), inPlace);
    decode(numberAt<4>(moves + Move::kSiteBit + 4), inBox);
    for (int index = 0; index < 9; ++index) {
      Box& box = slices.boxes[index];
      for (int place = 0; place < 9; ++place) {
        forgetLoads();
        const int cell = kCellsOfBoxes[index][place];
        const Plane forgotten = stampedAfter<kBits>(cell, moves + Move::kKeepBit) & rewinding;
        const Plane placing = inBox[index] & inPlace[place];
        Number<4> now;
        SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
          digits_[cell].bit[i] -= forgotten;
          now.bit[i] = digits_[cell].bit[i] | (moves[Move::kDigitBit + i] & placing);
        }
        narrowTo(now, rewinding, box.candidate[place]);
        box.solved[place] = (box.solved[place] - rewinding) | isKnown(now);
      }
      clearSolvedDigits(box, slices.triads[index]);
    }
  }

  template <int kBits>
  HWY_NOINLINE void stamp(const Plane lanes, const Slices& slices) {
    for (int cell = 0; cell < kCells; ++cell) {
      const Box& box = slices.boxes[kSites[cell].box];
      const Plane fresh = (box.solved[kSites[cell].place] & lanes) - isKnown(digits_[cell]);
      const Number<4> digit = encode(box.candidate[kSites[cell].place]);
      SUDOKU_UNROLL for (int i = 0; i < 4; ++i) digits_[cell].bit[i] |= digit.bit[i] & fresh;
      SUDOKU_UNROLL for (int i = 0; i < kBits; ++i) {
        stamps_[i][cell] = select(fresh, depth_.bit[i], stamps_[i][cell]);
      }
    }
  }

  HWY_INLINE void loadCell(int cell, const Plane lanes, const Plane* digit) {
    SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
      digits_[cell].bit[i] = select(lanes, digit[i], digits_[cell].bit[i]);
    }
    SUDOKU_UNROLL for (int i = 0; i < kShallow; ++i) stamps_[i][cell] -= lanes;
    for (int i = kShallow; i < kDeep && isDeep_; ++i) stamps_[i][cell] -= lanes;
  }

  template <bool kWithPast>
  HWY_INLINE void unloadCell(int cell, const Plane& solved, const Plane* keep, const Slices& slices,
                             Plane* digit) const {
    const Box& box = slices.boxes[kSites[cell].box];
    const Number<4> answer = encode(box.candidate[kSites[cell].place]);
    SUDOKU_UNROLL for (int i = 0; i < 4; ++i) digit[i] =
        answer.bit[i] & box.solved[kSites[cell].place];
    if constexpr (kWithPast) {
      const Plane later =
          isDeep_ ? stampedAfter<kDeep>(cell, keep) : stampedAfter<kShallow>(cell, keep);
      SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
        digit[i] = select(solved, answer.bit[i], digits_[cell].bit[i] - later);
      }
    }
  }

  template <bool kWithPast>
  HWY_INLINE void unloadCells(const Plane solved, const Plane* keep, const Slices& slices,
                              LaneGrids& grids) const {
    for (int word = 0; word < LaneGrids::kWords; ++word) {
      Plane bits[64];
      for (int i = 0; i < 16; ++i) {
        unloadCell<kWithPast>(16 * word + i, solved, keep, slices, bits + LaneGrids::bitOf(i));
      }
      unslice(bits, grids.words[word]);
    }
    Plane bits[8] = {};
    unloadCell<kWithPast>(LaneGrids::kLastCell, solved, keep, slices, bits);
    unslice(bits, grids.last);
  }

  Number<4> digits_[kCells] = {};  // 0 where nothing is remembered
  Number<kDeep> depth_ = {};
  bool isDeep_ = false;
  Plane stamps_[kDeep][kCells] = {};
};

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
