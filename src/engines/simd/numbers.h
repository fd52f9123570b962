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

HWY_INLINE Number<2> countOf(const Plane& a, const Plane& b, const Plane& c) {
  const Plane odd = a ^ b;
  return {{odd ^ c, (a & b) | (odd & c)}};
}

// The sum must fit in kSumBits.
template <int kSumBits, int kLong, int kShort>
HWY_INLINE Number<kSumBits> add(const Number<kLong>& a, const Number<kShort>& b) {
  static_assert(kShort <= kLong && (kSumBits == kLong || kSumBits == kLong + 1));
  Number<kSumBits> sum;
  sum.bit[0] = a.bit[0] ^ b.bit[0];
  Plane carry = a.bit[0] & b.bit[0];
  SUDOKU_UNROLL for (int i = 1; i < kShort; ++i) {
    const Number<2> column = countOf(a.bit[i], b.bit[i], carry);
    sum.bit[i] = column.bit[0];
    carry = column.bit[1];
  }
  SUDOKU_UNROLL for (int i = kShort; i < kLong; ++i) {
    sum.bit[i] = a.bit[i] ^ carry;
    carry &= a.bit[i];
  }
  if constexpr (kSumBits > kLong) sum.bit[kLong] = carry;
  return sum;
}

// One column of a comparison, from the lowest up: `greater` is the verdict of the columns below.
HWY_INLINE Plane greaterSoFar(const Plane& a, const Plane& b, const Plane& greater) {
  return (a | greater) - (b - (a & greater));
}

// Sets is[v] to the lanes whose number is v.
template <int kValues, int kBits>
HWY_INLINE void decode(const Number<kBits>& number, Plane (&is)[kValues]) {
  SUDOKU_UNROLL for (int value = 0; value < kValues; ++value) {
    Plane match = Plane::all();
    SUDOKU_UNROLL for (int i = 0; i < kBits; ++i) {
      match = (value >> i & 1) != 0 ? match & number.bit[i] : match - number.bit[i];
    }
    is[value] = match;
  }
}

// Tells for any cell which lanes name it, at the price of one AND.
class CellSelector {
 public:
  explicit HWY_INLINE CellSelector(const Number<7>& cell) {
    decode(numberAt<3>(cell.bit), low_);
    decode(numberAt<4>(cell.bit + 3), high_);
  }

  HWY_INLINE Plane lanesAt(unsigned cell) const { return low_[cell % 8] & high_[cell / 8]; }

 private:
  Plane low_[8];
  Plane high_[kCells / 8 + 1];
};

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
