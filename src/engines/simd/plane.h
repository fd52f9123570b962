// A Plane holds one bit for every lane.
#pragma once

#include <atomic>

#include "engines/simd/lane_data.h"
#include "engines/vector/highway.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// One vector on AVX2 and AVX-512, several where vectors are narrower.
class alignas(32) Plane {
 public:
#if HWY_ARCH_ARM
  // NEON's vectors have a constructor that sets nothing, so `= {}` would not clear them.
  HWY_INLINE Plane() {
    for (Vector& part : parts_) part = hn::Zero(Tag());
  }
#endif

  static HWY_INLINE Plane filledWith(uint64_t pattern) {
    Plane plane;
    for (Vector& part : plane.parts_) part = hn::Set(Tag(), pattern);
    return plane;
  }
  static HWY_INLINE Plane none() {
    return filledWith(0);
  }
  static HWY_INLINE Plane all() {
    return filledWith(~uint64_t{0});
  }

  static HWY_INLINE Plane loadFrom(const void* bits) {
    Plane plane;
    for (size_t i = 0; i < kParts; ++i) {
      plane.parts_[i] = hn::Load(Tag(), static_cast<const uint64_t*>(bits) + i * kWordsPerPart);
    }
    return plane;
  }
  HWY_INLINE void storeTo(void* bits) const {
    for (size_t i = 0; i < kParts; ++i) {
      hn::Store(parts_[i], Tag(), static_cast<uint64_t*>(bits) + i * kWordsPerPart);
    }
  }

  HWY_INLINE Plane& operator&=(const Plane& other) {
    for (size_t i = 0; i < kParts; ++i) parts_[i] = hn::And(parts_[i], other.parts_[i]);
    return *this;
  }
  HWY_INLINE Plane& operator|=(const Plane& other) {
    for (size_t i = 0; i < kParts; ++i) parts_[i] = hn::Or(parts_[i], other.parts_[i]);
    return *this;
  }
  HWY_INLINE Plane& operator^=(const Plane& other) {
    for (size_t i = 0; i < kParts; ++i) parts_[i] = hn::Xor(parts_[i], other.parts_[i]);
    return *this;
  }
  // The lanes of this plane that are not in `other`.
  HWY_INLINE Plane& operator-=(const Plane& other) {
    for (size_t i = 0; i < kParts; ++i) parts_[i] = hn::AndNot(other.parts_[i], parts_[i]);
    return *this;
  }

  // Shifts move bits between the lanes of a 64-bit word; only transposition wants that.
  template <int kBits>
  HWY_INLINE Plane shiftedUp() const {
    Plane plane;
    for (size_t i = 0; i < kParts; ++i) plane.parts_[i] = hn::ShiftLeft<kBits>(parts_[i]);
    return plane;
  }
  template <int kBits>
  HWY_INLINE Plane shiftedDown() const {
    Plane plane;
    for (size_t i = 0; i < kParts; ++i) plane.parts_[i] = hn::ShiftRight<kBits>(parts_[i]);
    return plane;
  }

  HWY_INLINE bool any() const {
    Vector merged = parts_[0];
    for (size_t i = 1; i < kParts; ++i) merged = hn::Or(merged, parts_[i]);
    return !hn::AllTrue(Tag(), hn::Eq(merged, hn::Zero(Tag())));
  }

 private:
  using Tag = hn::CappedTag<uint64_t, kLanes / 64>;
  using Vector = hn::Vec<Tag>;
  static constexpr size_t kWordsPerPart = hn::MaxLanes(Tag());
  static constexpr size_t kParts = kLanes / 64 / kWordsPerPart;

  Vector parts_[kParts];
};

HWY_INLINE Plane operator&(Plane a, const Plane& b) {
  return a &= b;
}
HWY_INLINE Plane operator|(Plane a, const Plane& b) {
  return a |= b;
}
HWY_INLINE Plane operator^(Plane a, const Plane& b) {
  return a ^= b;
}
HWY_INLINE Plane operator-(Plane a, const Plane& b) {
  return a -= b;
}
HWY_INLINE Plane operator~(const Plane& a) {
  return a ^ Plane::all();
}

// `yes` in the lanes of `where`, and `no` in the rest.
HWY_INLINE Plane select(const Plane& where, const Plane& yes, const Plane& no) {
  return no ^ ((no ^ yes) & where);
}

// Reading a plane again is free, as an operand. Left alone, g++ keeps what it read earlier, runs
// out of registers, and spills copies to the stack.
HWY_INLINE void forgetLoads() {
  std::atomic_signal_fence(std::memory_order_acq_rel);
}

HWY_INLINE Plane atLeastTwo(const Plane& a, const Plane& b, const Plane& c) {
  return (a & b) | ((a | b) & c);
}

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
