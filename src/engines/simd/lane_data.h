// A bit, a word or a grid for every lane, laid out so that transposition.h can slice them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "grid/grid.h"

namespace sudoku::simd {

// AVX-512 too runs 256 lanes: the slices of 512 would not fit the first-level cache.
constexpr int kLanes = 256;
constexpr int kCells = kClassic.cellCount();

static_assert(std::endian::native == std::endian::little);

class LaneMask {
 public:
  void insert(unsigned lane) { words_[lane / 64] |= uint64_t{1} << lane % 64; }
  void erase(unsigned lane) { words_[lane / 64] &= ~(uint64_t{1} << lane % 64); }
  bool contains(unsigned lane) const { return (words_[lane / 64] >> lane % 64 & 1) != 0; }

  // Lanes that `visit` erases meanwhile are not visited.
  void forEachAlsoIn(const LaneMask& other, const auto& visit) const {
    for (int word = 0; word < kWords; ++word) {
      for (uint64_t rest = other.words_[word]; (rest &= words_[word]) != 0; rest &= rest - 1) {
        visit(64 * word + std::countr_zero(rest));
      }
    }
  }
  void forEach(const auto& visit) const { forEachAlsoIn(*this, visit); }

  friend LaneMask operator&(LaneMask a, const LaneMask& b) {
    for (int word = 0; word < kWords; ++word) a.words_[word] &= b.words_[word];
    return a;
  }

  // The mask must not be empty.
  int lowest() const {
    int word = 0;
    while (words_[word] == 0) ++word;
    return 64 * word + std::countr_zero(words_[word]);
  }

  int count() const {
    int total = 0;
    for (const uint64_t word : words_) total += std::popcount(word);
    return total;
  }
  bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

 private:
  static constexpr int kWords = kLanes / 64;
  alignas(32) std::array<uint64_t, kWords> words_{};
};

// As many rows of kLanes bits as a Word has bits. Transposing each square of bits turns row b into
// bit b of every lane.
template <class Word>
class LaneArray {
 public:
  static constexpr unsigned kBits = 8 * sizeof(Word);

  Word& operator[](unsigned lane) { return rows_[lane % kBits][lane / kBits]; }
  const Word& operator[](unsigned lane) const { return rows_[lane % kBits][lane / kBits]; }

 private:
  alignas(32) std::array<std::array<Word, kLanes / kBits>, kBits> rows_{};
};

// Sixteen cells go in a word: the first eight in the low halves of its bytes, the rest in the high.
struct LaneGrids {
  static constexpr int kWords = kCells / 16;
  static constexpr int kLastCell = kCells - 1;  // the one left over

  static constexpr int bitOf(int cellInWord) { return cellInWord % 8 * 8 + cellInWord / 8 * 4; }

  void put(int lane, const Digit* cells) {
#pragma GCC unroll 5
    for (int word = 0; word < kWords; ++word) {
      uint64_t low = 0;
      uint64_t high = 0;
      std::memcpy(&low, cells + 16 * word, 8);
      std::memcpy(&high, cells + 16 * word + 8, 8);
      words[word][lane] = low | high << 4;
    }
    last[lane] = cells[kLastCell];
  }

  void get(int lane, Digit* cells) const {
    constexpr uint64_t kLowHalves = 0x0f0f0f0f0f0f0f0f;
#pragma GCC unroll 5
    for (int word = 0; word < kWords; ++word) {
      const uint64_t low = words[word][lane] & kLowHalves;
      const uint64_t high = words[word][lane] >> 4 & kLowHalves;
      std::memcpy(cells + 16 * word, &low, 8);
      std::memcpy(cells + 16 * word + 8, &high, 8);
    }
    cells[kLastCell] = last[lane];
  }

  void copy(int from, int to) {
    for (LaneArray<uint64_t>& word : words) word[to] = word[from];
    last[to] = last[from];
  }

  std::array<LaneArray<uint64_t>, kWords> words;
  LaneArray<Digit> last;
};

}  // namespace sudoku::simd
