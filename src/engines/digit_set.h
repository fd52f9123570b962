#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>

#include "grid/shape.h"

namespace sudoku {

// A set of digits, by their indexes. The word count is a template argument, so that grids up to
// 64x64 work on a single register.
template <int kWords>
class DigitSet {
 public:
  static constexpr int kCapacity = 64 * kWords;

  static constexpr DigitSet only(int index) {
    DigitSet set;
    set.insert(index);
    return set;
  }

  static constexpr DigitSet below(int end) {
    DigitSet set;
    for (int index = 0; index < end; ++index) set.insert(index);
    return set;
  }

  constexpr void insert(int index) { words_[wordOf(index)] |= bitOf(index); }
  constexpr void erase(int index) { words_[wordOf(index)] &= ~bitOf(index); }
  constexpr bool contains(int index) const { return (words_[wordOf(index)] & bitOf(index)) != 0; }

  constexpr bool empty() const {
    uint64_t any = 0;
    for (const uint64_t word : words_) any |= word;
    return any == 0;
  }

  constexpr int lowest() const {
    assert(!empty());
    int word = 0;
    while (word + 1 < kWords && words_[word] == 0) ++word;
    return 64 * word + std::countr_zero(words_[word]);
  }

  constexpr int takeLowest() {
    const int index = lowest();
    uint64_t& word = words_[wordOf(index)];
    word &= word - 1;
    return index;
  }

  constexpr bool isSingle() const {
    if (empty()) return false;
    DigitSet rest = *this;
    rest.takeLowest();
    return rest.empty();
  }

  constexpr DigitSet& operator|=(const DigitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  constexpr DigitSet& operator&=(const DigitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  constexpr DigitSet& operator-=(const DigitSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend constexpr DigitSet operator|(DigitSet a, const DigitSet& b) { return a |= b; }
  friend constexpr DigitSet operator&(DigitSet a, const DigitSet& b) { return a &= b; }
  friend constexpr DigitSet operator-(DigitSet a, const DigitSet& b) { return a -= b; }

 private:
  static constexpr unsigned wordOf(unsigned index) { return kWords == 1 ? 0 : index / 64; }
  static constexpr uint64_t bitOf(unsigned index) { return uint64_t{1} << (index % 64); }

  std::array<uint64_t, kWords> words_{};
};

using NarrowDigitSet = DigitSet<1>;
using WideDigitSet = DigitSet<(kMaxSize + 63) / 64>;

}  // namespace sudoku
