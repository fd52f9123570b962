// A puzzle's rules, and what they imply, as constraints that are quick to apply.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/weighted/bits.h"
#include "grid/rules.h"

namespace sudoku::weighted {

// A bit for each digit's index.
using Mask = DigitMask;
// Eight at a time, in one vector on any CPU.
using Masks = Mask __attribute__((vector_size(16)));
constexpr int kMasksPerVector = sizeof(Masks) / sizeof(Mask);

inline Mask unionOf(Masks masks) {
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(masks);
  uint64_t all = halves[0] | halves[1];
  all |= all >> 32;
  return static_cast<Mask>(all | all >> 16);
}

// For the candidates of one cell of a pair, those that the other may keep.
struct Partners {
  std::array<Mask, 256> ofLowByte = {};
  std::array<Mask, 256> ofHighByte = {};
};

struct Link {
  int other;
  int partners;  // an index into the model's
};

struct Term {
  int cell;
  int weight;
};

// Cells whose digits all differ, unless the kind of constraint says otherwise.
struct Group {
  CellList cells;
  bool isSubtracted = false;
};

struct Constraint {
  static constexpr int kMostGroups = 7;

  enum class Kind : uint8_t {
    kUnit,        // the one group holds every digit
    kSameDigits,  // the two groups hold the same digits; these need not all differ
    kSum,         // the groups add up to `sum`
    kLinear,      // so do the terms; for a sum that is too long for groups, or has other weights
    kRun,         // these four are as in grid/constraint.h, and lines.cpp says how they are stored
    kContains,
    kSandwich,
    kBetween,
  };

  Kind kind;
  ShortList<Group, kMostGroups> groups;
  int sum = 0;
  std::vector<Term> terms = {};
};

struct Unit {
  CellList list;
  Bits cells;
};

// Cells with a known sum.
struct Cage {
  int sum;
  std::vector<int> cells;
};

class Model {
 public:
  // The most that a sum of several groups may reach, so that the possible sums fit a word.
  static constexpr int kLargestSum = 63;

  explicit Model(const Rules& rules);

  // The sets of `count` different digits with that sum; 0 fills up the last vector.
  std::span<const Masks> combinations(int count, int sum) const {
    if (sum < 0 || sum >= sumCount_) return {};
    const int* start = &starts_[count * sumCount_ + sum];
    return {combinations_.data() + start[0], combinations_.data() + start[1]};
  }

  // The same for the sets of `count` consecutive digits.
  std::span<const Masks> runs(int count) const {
    return std::span(runs_[count]).first((size - count) / kMasksPerVector + 1);
  }

  // With each digit d turned into size + 1 - d, which makes a subtraction an addition.
  Mask mirrored(Mask digits) const { return mirrors_[digits]; }

  const int size;
  const int cellCount;
  const Mask allDigits;
  std::vector<Constraint> constraints;  // those that come first are applied first
  int statedCount = 0;                  // of them; the rest are implied
  Bits summed;                          // the cells that are in some sum
  std::vector<Unit> units;
  std::vector<Bits> peers;               // by cell
  std::vector<Bits> constraintsOn;       // by cell
  std::vector<Mask> allowed;             // by cell
  std::vector<std::vector<Link>> links;  // by cell; empty if the puzzle has no pairs
  std::vector<Partners> partners;

 private:
  void addPeers(const Bits& cells);
  void addPair(const Pair& pair);
  void addLink(int from, int to, const std::array<Mask, kMaxSizeWithConstraints>& table);
  void addSum(const Sum& sum);
  void add(const sudoku::Constraint& constraint);
  void listCombinations();

  std::vector<Cage> cages_;  // of the sums, some that do not overlap
  Bits caged_;
  int sumCount_ = 0;
  std::vector<int> starts_;
  std::vector<Masks> combinations_;
  std::array<std::array<Masks, 2>, kMaxSizeWithConstraints + 1> runs_ = {};
  std::vector<Mask> mirrors_;
};

}  // namespace sudoku::weighted
