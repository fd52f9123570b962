// Arithmetic on a small number per lane, held as a plane per binary digit, lowest first.
#pragma once

#include "engines/simd/plane.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

template <int kBits>
struct Number {
  Plane bit[kBits];
};

template <int kBits>
HWY_INLINE Number<kBits> numberAt(const Plane* planes) {
  Number<kBits> number;
  SUDOKU_UNROLL for (int i = 0; i < kBits; ++i) number.bit[i] = planes[i];
  return number;
}

// Counts up to three: the lanes that were added at least that often.
struct Tally {
  Plane one;
  Plane two;
  Plane three;

  HWY_INLINE void add(const Plane& next) {
    three |= two & next;
    two |= one & next;
    one |= next;
  }
};

// One column of a comparison, from the lowest up: `greater` is the verdict of the columns below.
HWY_INLINE Plane greaterSoFar(const Plane& a, const Plane& b, const Plane& greater) {
  return (a | greater) - (b - (a & greater));
}

// Which one of nine planes a lane is in, counted from 1.
HWY_INLINE Number<4> encode(const Plane (&is)[9]) {
  const Plane threeOrSeven = is[2] | is[6];
  return {{is[0] | is[4] | is[8] | threeOrSeven, is[1] | is[5] | threeOrSeven,
           is[3] | is[4] | is[5] | is[6], is[7] | is[8]}};
}

// The reverse. Lanes whose number is 0 are in no plane.
HWY_INLINE void decode(const Number<4>& number, Plane (&is)[9]) {
  SUDOKU_UNROLL for (int value = 1; value <= 9; ++value) {
    Plane match = Plane::all();
    SUDOKU_UNROLL for (int i = 0; i < 4; ++i) {
      match = (value >> i & 1) != 0 ? match & number.bit[i] : match - number.bit[i];
    }
    is[value - 1] = match;
  }
}

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
