// Sets of cells, digits and units of a 9x9 grid, and its geometry as tables. Throughout logic/,
// a digit held in an int is its index in those sets; digitAt() gives the Digit.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "grid/shape.h"

namespace sudoku::logic {

constexpr int kSize = kClassic.size();
constexpr int kCells = kClassic.cellCount();
constexpr int kUnits = kClassic.unitCount();
constexpr int kFirstColumn = kSize;
constexpr int kFirstBox = 2 * kSize;

// A set of digits, of spots (the places within a unit), or of units.
using Mask = uint32_t;
__extension__ using CellSet = unsigned __int128;

constexpr Mask kAllNine = (1 << kSize) - 1;

constexpr Mask bit(int member) {
  return Mask{1} << member;
}

constexpr CellSet cellBit(int cell) {
  return CellSet{1} << cell;
}

// An empty set has no lowest member. std::countr_zero would answer with the width of the word,
// which is past the end of every array that a member indexes.
constexpr int lowest(Mask set) {
  assert(set != 0);
  return __builtin_ctz(set);
}

constexpr int lowest(uint64_t set) {
  assert(set != 0);
  return __builtin_ctzll(set);
}

constexpr int lowest(CellSet set) {
  const auto low = static_cast<uint64_t>(set);
  return low ? lowest(low) : 64 + lowest(static_cast<uint64_t>(set >> 64));
}

template <class Set>
constexpr Set withoutLowest(Set set) {
  return set & (set - 1);
}

template <class Set>
constexpr bool isSingle(Set set) {
  return set != 0 && withoutLowest(set) == 0;
}

// For loops: `for (const int cell : Members(cells))`.
template <class Set>
class Members {
 public:
  constexpr explicit Members(Set set) : rest_(set) {}

  constexpr Members begin() const { return *this; }
  constexpr Members end() const { return Members(0); }
  constexpr int operator*() const { return lowest(rest_); }
  constexpr void operator++() { rest_ = withoutLowest(rest_); }
  constexpr bool operator==(const Members&) const = default;

 private:
  Set rest_;
};

struct Geometry {
  std::array<std::array<uint8_t, kSize>, kUnits> cellAt{};  // by unit and spot
  std::array<std::array<uint8_t, 3>, kCells> unitsOf{};     // row, column, box
  std::array<std::array<uint8_t, 3>, kCells> spotsOf{};     // the cell's spot in each of those
  std::array<CellSet, kUnits> cellsIn{};
  std::array<CellSet, kCells> peers{};        // the other cells that share a unit: those it "sees"
  std::array<uint8_t, kAllNine + 1> sizes{};  // plain x86-64 has no instruction to count bits
};

extern const Geometry kGeometry;

// For sets of digits or spots.
inline int sizeOf(Mask set) {
  return kGeometry.sizes[set];
}

inline CellSet cellsAt(int unit, Mask spots) {
  CellSet cells = 0;
  for (const int spot : Members(spots)) cells |= cellBit(kGeometry.cellAt[unit][spot]);
  return cells;
}

inline CellSet seenByAll(CellSet cells) {
  CellSet seen = ~CellSet{0};
  for (const int cell : Members(cells)) seen &= kGeometry.peers[cell];
  return seen;
}

inline bool liesWithin(CellSet cells, CellSet area) {
  return (cells & ~area) == 0;
}

}  // namespace sudoku::logic
