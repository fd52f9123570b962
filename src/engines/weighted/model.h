// A puzzle's rules, and what they imply, as constraints that are quick to apply.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/rules.h"

namespace sudoku::weighted {

// A bit for each digit's index.
using Mask = uint16_t;
// Eight at a time, in one vector on any CPU.
using Masks = Mask __attribute__((vector_size(16)));
constexpr int kMasksPerVector = sizeof(Masks) / sizeof(Mask);
using CellList = std::vector<uint8_t>;

constexpr int kMostCells = kMaxSizeWithCages * kMaxSizeWithCages;

// A set of cells, or of constraints.
struct alignas(16) Bits {
  static constexpr int kCapacity = kMostCells;

  std::array<uint64_t, kCapacity / 64> words = {};

  void insert(unsigned index) { words[index / 64] |= uint64_t{1} << index % 64; }
  void erase(unsigned index) { words[index / 64] &= ~(uint64_t{1} << index % 64); }
  bool contains(unsigned index) const { return (words[index / 64] >> index % 64 & 1) != 0; }

  Bits& operator|=(const Bits& other) {
    for (size_t i = 0; i < words.size(); ++i) words[i] |= other.words[i];
    return *this;
  }
  Bits& operator&=(const Bits& other) {
    for (size_t i = 0; i < words.size(); ++i) words[i] &= other.words[i];
    return *this;
  }
  friend Bits operator&(Bits a, const Bits& b) { return a &= b; }
  friend Bits operator-(Bits a, const Bits& b) {
    for (size_t i = 0; i < a.words.size(); ++i) a.words[i] &= ~b.words[i];
    return a;
  }
  bool operator==(const Bits&) const = default;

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
    for (size_t i = 0; i < words.size(); ++i) {
      for (uint64_t rest = words[i]; rest != 0; rest &= rest - 1) {
        visit(static_cast<int>(64 * i) + std::countr_zero(rest));
      }
    }
  }
  CellList list() const {
    CellList cells;
    cells.reserve(count());
    forEach([&](int cell) { cells.push_back(cell); });
    return cells;
  }
};

// Cells whose digits all differ.
struct Group {
  CellList cells;
  bool isSubtracted = false;
};

struct Constraint {
  enum class Kind : uint8_t {
    kUnit,        // the one group holds every digit
    kSameDigits,  // the two groups hold the same digits; these need not all differ
    kSum,         // the groups add up to `sum`
  };

  Kind kind;
  std::vector<Group> groups;
  int sum = 0;
};

class Model {
 public:
  // The most that a sum of several groups may reach, so that the possible sums fit a word.
  static constexpr int kLargestSum = 63;
  static constexpr int kMostGroups = 7;

  explicit Model(const Rules& rules);

  // The sets of `count` different digits with that sum; 0 fills up the last vector.
  std::span<const Masks> combinations(int count, int sum) const {
    if (sum < 0 || sum >= sumCount_) return {};
    const int* start = &starts_[count * sumCount_ + sum];
    return {combinations_.data() + start[0], combinations_.data() + start[1]};
  }

  // With each digit d turned into size + 1 - d, which makes a subtraction an addition.
  Mask mirrored(Mask digits) const { return mirrors_[digits]; }

  const int size;
  const int cellCount;
  const Mask allDigits;
  std::vector<Constraint> constraints;  // those that come first are applied first
  int statedCount = 0;                  // of them; the rest are implied
  std::vector<Bits> peers;              // by cell
  std::vector<CellList> peerLists;
  std::vector<Bits> constraintsOn;  // by cell

 private:
  void addPeers(const Bits& cells);
  void listCombinations();

  int sumCount_ = 0;
  std::vector<int> starts_;
  std::vector<Masks> combinations_;
  std::vector<Mask> mirrors_;
};

}  // namespace sudoku::weighted
