// A 16-bit word for each box, all in one 256-bit vector, or in several where vectors are narrower.
//
//   lane    0  1  2  3    4  5  6  7    8  9 10 11   12 13 14 15
//   box     1  2  3  -    4  5  6  -    7  8  9  -    -  -  -  -
//
// A band fills a 64-bit word. So a box's neighbours in its band are a shuffle of bytes away, and
// those in its stack a shuffle of words.
#pragma once

#include <algorithm>
#include <array>

#include "engines/vector/highway.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::single::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr size_t kLanes = 16;

struct alignas(32) Words : std::array<uint16_t, kLanes> {};

constexpr Words inEachLane(auto valueOf) {
  Words words = {};
  for (size_t lane = 0; lane < kLanes; ++lane) words[lane] = valueOf(static_cast<int>(lane));
  return words;
}

constexpr bool isUsed(int lane) {
  return lane < 12 && lane % 4 < 3;
}

using Tag = hn::CappedTag<uint16_t, kLanes>;
using Vector = hn::Vec<Tag>;
constexpr size_t kLanesPerPart = hn::MaxLanes(Tag());
constexpr size_t kParts = kLanes / kLanesPerPart;

struct alignas(32) PerBox {
  Vector parts[kParts];
};

// Makes a PerBox of the expression, in which `i` numbers the part. A lambda would do, but g++ does
// not give lambdas the target's instruction set.
#define SUDOKU_FOR_PARTS(expression)                                              \
  PerBox result;                                                                  \
  SUDOKU_UNROLL for (size_t i = 0; i < kParts; ++i) result.parts[i] = expression; \
  return result

// Emulated vectors take many instructions, which are better not repeated.
#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
#define SUDOKU_PER_BOX inline
#else
#define SUDOKU_PER_BOX HWY_INLINE
#endif

SUDOKU_PER_BOX PerBox everywhere(uint16_t word) {
  SUDOKU_FOR_PARTS(hn::Set(Tag(), word));
}
SUDOKU_PER_BOX PerBox load(const Words& words) {
  SUDOKU_FOR_PARTS(hn::Load(Tag(), words.data() + i * kLanesPerPart));
}
SUDOKU_PER_BOX void store(const PerBox& boxes, Words& words) {
  SUDOKU_UNROLL for (size_t i = 0; i < kParts; ++i) {
    hn::Store(boxes.parts[i], Tag(), words.data() + i * kLanesPerPart);
  }
}

SUDOKU_PER_BOX PerBox operator&(const PerBox& a, const PerBox& b) {
  SUDOKU_FOR_PARTS(hn::And(a.parts[i], b.parts[i]));
}
SUDOKU_PER_BOX PerBox operator|(const PerBox& a, const PerBox& b) {
  SUDOKU_FOR_PARTS(hn::Or(a.parts[i], b.parts[i]));
}
SUDOKU_PER_BOX PerBox operator^(const PerBox& a, const PerBox& b) {
  SUDOKU_FOR_PARTS(hn::Xor(a.parts[i], b.parts[i]));
}
// The bits of `a` that are not in `b`.
SUDOKU_PER_BOX PerBox operator-(const PerBox& a, const PerBox& b) {
  SUDOKU_FOR_PARTS(hn::AndNot(b.parts[i], a.parts[i]));
}
SUDOKU_PER_BOX PerBox sum(const PerBox& a, const PerBox& b) {
  SUDOKU_FOR_PARTS(hn::Add(a.parts[i], b.parts[i]));
}
SUDOKU_PER_BOX PerBox lesser(const PerBox& a, const PerBox& b) {
  SUDOKU_FOR_PARTS(hn::Min(a.parts[i], b.parts[i]));
}
SUDOKU_PER_BOX PerBox greater(const PerBox& a, const PerBox& b) {
  SUDOKU_FOR_PARTS(hn::Max(a.parts[i], b.parts[i]));
}
SUDOKU_PER_BOX PerBox withoutLowestBit(const PerBox& a) {
  return a & sum(a, everywhere(0xFFFF));
}

// `a` where it has just one bit, and 0 elsewhere. The bits up to its lowest exceed a - 1 only then,
// and they do so by `a`.
SUDOKU_PER_BOX PerBox whereOneBit(const PerBox& a) {
  const PerBox less = sum(a, everywhere(0xFFFF));
  const PerBox upToLowest = a ^ less;
  SUDOKU_FOR_PARTS(hn::SaturatedSub(upToLowest.parts[i], less.parts[i]));
}

// `value` where `test` is 0, and 0 elsewhere.
SUDOKU_PER_BOX PerBox whereZero(const PerBox& test, const PerBox& value) {
  SUDOKU_FOR_PARTS(hn::IfThenElseZero(hn::Eq(test.parts[i], hn::Zero(Tag())), value.parts[i]));
}
// The other way round.
SUDOKU_PER_BOX PerBox whereNotZero(const PerBox& test, const PerBox& value) {
  SUDOKU_FOR_PARTS(hn::IfThenZeroElse(hn::Eq(test.parts[i], hn::Zero(Tag())), value.parts[i]));
}

SUDOKU_PER_BOX bool any(const PerBox& a) {
  Vector merged = a.parts[0];
  for (size_t i = 1; i < kParts; ++i) merged = hn::Or(merged, a.parts[i]);
  return !hn::AllTrue(Tag(), hn::Eq(merged, hn::Zero(Tag())));
}

// Each box gets the word of the box that is kSteps to its right, round the edge.
template <int kSteps>
SUDOKU_PER_BOX PerBox alongBand(const PerBox& a) {
  constexpr auto kSource = [](int lane) { return lane / 4 * 4 + (lane % 4 + kSteps) % 3; };
#if HWY_TARGET == HWY_SCALAR
  SUDOKU_FOR_PARTS(a.parts[kSource(i)]);
#else
  static constexpr Words kBytes =
      inEachLane([=](int lane) { return kSource(lane) % 8 * 0x202 + 0x100; });
  SUDOKU_FOR_PARTS(hn::TableLookupBytes(a.parts[i], hn::Load(Tag(), kBytes.data())));
#endif
}

// The same from the box that is kSteps below.
template <int kSteps>
SUDOKU_PER_BOX PerBox alongStack(const PerBox& a) {
#if HWY_TARGET == HWY_SCALAR
  SUDOKU_FOR_PARTS(a.parts[(i + 4 * kSteps) % 12]);
#elif HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  const hn::Repartition<uint32_t, Tag> pairs;
  alignas(32) static constexpr int32_t kSources[8] = {2 * kSteps,
                                                      2 * kSteps + 1,
                                                      (2 * kSteps + 2) % 6,
                                                      (2 * kSteps + 3) % 6,
                                                      (2 * kSteps + 4) % 6,
                                                      (2 * kSteps + 5) % 6,
                                                      6,
                                                      7};
  return {{hn::BitCast(Tag(), hn::TableLookupLanes(hn::BitCast(pairs, a.parts[0]),
                                                   hn::SetTableIndices(pairs, kSources)))}};
#else
  static_assert(kParts == 2);
  const auto& [firstTwo, third] = a.parts;
  if (kSteps == 1) return {{hn::ConcatLowerUpper(Tag(), third, firstTwo), firstTwo}};
  return {{hn::ConcatLowerLower(Tag(), firstTwo, third),
           hn::ConcatUpperUpper(Tag(), firstTwo, firstTwo)}};
#endif
}

SUDOKU_PER_BOX int greatestOfAll(const PerBox& a) {
  Vector merged = a.parts[0];
  for (size_t i = 1; i < kParts; ++i) merged = hn::Max(merged, a.parts[i]);
  return hn::GetLane(hn::MaxOfLanes(Tag(), merged));
}

#undef SUDOKU_FOR_PARTS
#undef SUDOKU_PER_BOX

}  // namespace sudoku::single::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
