#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "grid/shape.h"

namespace sudoku {

// A set of digits, counted from 0. The word count is a template argument, so that grids up to
// 64x64 work on a single register.
template <int kWords>
class DigitSet {
 public:
  static constexpr int kCapacity = 64 * kWords;

  static constexpr DigitSet only(int digit) {
    DigitSet set;
    set.insert(digit);
    return set;
  }

  static constexpr DigitSet below(int end) {
    DigitSet set;
    for (int digit = 0; digit < end; ++digit) set.insert(digit);
    return set;
  }

  constexpr void insert(int digit) { words_[wordOf(digit)] |= bitOf(digit); }
  constexpr void erase(int digit) { words_[wordOf(digit)] &= ~bitOf(digit); }
  constexpr bool contains(int digit) const { return (words_[wordOf(digit)] & bitOf(digit)) != 0; }

  constexpr bool empty() const {
    uint64_t any = 0;
    for (const uint64_t word : words_) any |= word;
    return any == 0;
  }

  // The set must not be empty.
  constexpr int lowest() const {
    int word = 0;
    while (word + 1 < kWords && words_[word] == 0) ++word;
    return 64 * word + std::countr_zero(words_[word]);
  }

  constexpr int takeLowest() {
    const int digit = lowest();
    uint64_t& word = words_[wordOf(digit)];
    word &= word - 1;
    return digit;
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
  static constexpr unsigned wordOf(unsigned digit) { return kWords == 1 ? 0 : digit / 64; }
  static constexpr uint64_t bitOf(unsigned digit) { return uint64_t{1} << (digit % 64); }

  std::array<uint64_t, kWords> words_{};
};

using NarrowDigitSet = DigitSet<1>;
using WideDigitSet = DigitSet<(kMaxSize + 63) / 64>;

}  // namespace sudoku
