// Small sets and lists that allocate nothing.
#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <initializer_list>

#include "grid/constraint.h"

namespace sudoku::weighted {

constexpr int kMostCells = kMaxSizeWithConstraints * kMaxSizeWithConstraints;

template <typename Item, int kCapacity>
class ShortList {
 public:
  ShortList() = default;
  ShortList(std::initializer_list<Item> items) {
    for (const Item& item : items) add(item);
  }

  Item& add(const Item& item) {
    assert(size_ < kCapacity);
    return items_[size_++] = item;
  }
  int size() const { return size_; }
  const Item& operator[](int index) const { return items_[index]; }
  const Item* begin() const { return items_.data(); }
  const Item* end() const { return items_.data() + size_; }

 private:
  uint8_t size_ = 0;
  std::array<Item, kCapacity> items_ = {};
};

// No more than a unit has.
using CellList = ShortList<uint8_t, kMaxSizeWithConstraints>;

// A set of cells, or of constraints. The words are written out, since -O2 does not unroll a loop.
struct alignas(16) Bits {
  static constexpr int kCapacity = kMostCells;

  std::array<uint64_t, 4> words = {};
  static_assert(sizeof(words) * 8 == kCapacity);

  static Bits of(const auto& indexes) {
    Bits bits;
    for (const int index : indexes) bits.insert(index);
    return bits;
  }

  void insert(unsigned index) { words[index / 64] |= uint64_t{1} << index % 64; }
  void erase(unsigned index) { words[index / 64] &= ~(uint64_t{1} << index % 64); }
  bool isEmpty() const { return (words[0] | words[1] | words[2] | words[3]) == 0; }

  friend Bits operator|(const Bits& a, const Bits& b) {
    const auto &x = a.words, &y = b.words;
    return {{x[0] | y[0], x[1] | y[1], x[2] | y[2], x[3] | y[3]}};
  }
  friend Bits operator&(const Bits& a, const Bits& b) {
    const auto &x = a.words, &y = b.words;
    return {{x[0] & y[0], x[1] & y[1], x[2] & y[2], x[3] & y[3]}};
  }
  friend Bits operator-(const Bits& a, const Bits& b) {
    const auto &x = a.words, &y = b.words;
    return {{x[0] & ~y[0], x[1] & ~y[1], x[2] & ~y[2], x[3] & ~y[3]}};
  }
  Bits& operator|=(const Bits& other) { return *this = *this | other; }
  Bits& operator&=(const Bits& other) { return *this = *this & other; }
  bool operator==(const Bits& other) const { return ((*this - other) | (other - *this)).isEmpty(); }

  // -1 if it is empty.
  int lowest() const {
    for (size_t i = 0; i < words.size(); ++i) {
      if (words[i] != 0) return static_cast<int>(64 * i) + std::countr_zero(words[i]);
    }
    return -1;
  }
  // Plain x86-64 has no instruction for this, and a call for each word would be slower.
  int count() const {
    uint64_t perByte = 0;
    for (uint64_t word : words) {
      word -= word >> 1 & 0x5555555555555555;
      word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
      perByte += (word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f;
    }
    const uint64_t perPair = (perByte & 0x00ff00ff00ff00ff) + (perByte >> 8 & 0x00ff00ff00ff00ff);
    return static_cast<int>(perPair * 0x0001000100010001 >> 48);
  }
  void forEach(const auto& visit) const {
#pragma GCC unroll 4
    for (size_t i = 0; i < 4; ++i) {
      for (uint64_t rest = words[i]; rest != 0; rest &= rest - 1) {
        visit(static_cast<int>(64 * i) + std::countr_zero(rest));
      }
    }
  }
  CellList list() const {
    CellList cells;
    forEach([&](int cell) { cells.add(cell); });
    return cells;
  }
};

}  // namespace sudoku::weighted
