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
  int count() const {
    int total = 0;
    for (const uint64_t word : words) total += word != 0 ? std::popcount(word) : 0;
    return total;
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

  explicit Model(const Rules& rules);

  // The sets of `count` different digits with that sum.
  std::span<const Mask> combinations(int count, int sum) const {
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
  std::vector<Bits> peers;              // by cell
  std::vector<CellList> peerLists;
  std::vector<Bits> constraintsOn;  // by cell

 private:
  void addPeers(const Bits& cells);
  void listCombinations();

  int sumCount_ = 0;
  std::vector<int> starts_;
  std::vector<Mask> combinations_;
  std::vector<Mask> mirrors_;
};

}  // namespace sudoku::weighted
