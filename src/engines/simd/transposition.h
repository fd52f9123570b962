// Between a word per lane and a plane per bit of that word.
#pragma once

#include "engines/simd/plane.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

// A square of bits is transposed by swapping the two off-diagonal quarters of every block, for
// blocks of side 2, 4, 8 and so on. `rows` are kStride apart in the square.
template <int kStride, int kApart, int kCount>
HWY_INLINE void swapQuarters(Plane (&rows)[kCount]) {
  constexpr int kShift = kStride * kApart;
  const Plane lowHalves = Plane::filledWith(~uint64_t{0} / ((uint64_t{1} << kShift) + 1));
  SUDOKU_UNROLL for (int i = 0; i < kCount; ++i) {
    if ((i & kApart) != 0) continue;
    const Plane change = (rows[i].template shiftedDown<kShift>() ^ rows[i | kApart]) & lowHalves;
    rows[i] ^= change.shiftedUp<kShift>();
    rows[i | kApart] ^= change;
  }
  if constexpr (2 * kApart < kCount) swapQuarters<kStride, 2 * kApart>(rows);
}

// Works on up to eight rows at a time, which stay in registers for three block sizes.
template <int kSide>
HWY_NOINLINE void transpose(const void* from, void* to) {
  const auto* source = static_cast<const Plane*>(from);
  auto* square = static_cast<Plane*>(to);
  for (int first = 0; first < kSide; first += 8) {
    Plane rows[8];
    SUDOKU_UNROLL for (int i = 0; i < 8; ++i) rows[i] = Plane::loadFrom(source + first + i);
    swapQuarters<1, 1>(rows);
    SUDOKU_UNROLL for (int i = 0; i < 8; ++i) rows[i].storeTo(square + first + i);
  }
  if constexpr (constexpr int kCount = kSide / 8; kCount > 1) {
    for (int first = 0; first < 8; ++first) {
      Plane rows[kCount];
      SUDOKU_UNROLL for (int i = 0; i < kCount; ++i) {
        rows[i] = Plane::loadFrom(square + first + 8 * i);
      }
      swapQuarters<8, 1>(rows);
      SUDOKU_UNROLL for (int i = 0; i < kCount; ++i) rows[i].storeTo(square + first + 8 * i);
    }
  }
}

template <class Word>
HWY_INLINE void slice(const LaneArray<Word>& words, Plane (&planes)[8 * sizeof(Word)]) {
  transpose<LaneArray<Word>::kBits>(&words, planes);
}

template <class Word>
HWY_INLINE void unslice(const Plane (&planes)[8 * sizeof(Word)], LaneArray<Word>& words) {
  transpose<LaneArray<Word>::kBits>(planes, &words);
}

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
