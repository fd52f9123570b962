// Removes candidates until no constraint can remove more.
#pragma once

#include "engines/weighted/model.h"

namespace sudoku::weighted {

constexpr bool isSingle(unsigned digits) {
  return (digits & (digits - 1)) == 0;
}

// The candidates, seen both ways.
struct Board {
  std::array<Mask, kMostCells> cells = {};
  std::array<Bits, kMaxSizeWithConstraints>
      places;  // the cells that may take each digit, by its index
};

class Propagator {
 public:
  explicit Propagator(const Model& model) : model_(model) {}

  // These return false at a contradiction. `start` takes the board's cells, and fills its places.
  bool start(Board& board);
  bool restrict(Board& board, int cell, Mask digits);

  // The constraint that found the latest contradiction; null if that was a cell's peers.
  const Constraint* culprit() const { return culprit_; }
  int emptiedCell() const { return emptiedCell_; }

  // Gives the implied constraints that have been of no use another chance.
  void wakeAll();

 private:
  // The cells of a group that are not solved, with their candidates, mirrored if it is subtracted.
  struct OpenGroup {
    int count;
    Mask digits;
    std::array<uint8_t, kMaxSizeWithConstraints> cells;
    std::array<Mask, kMaxSizeWithConstraints> masks;
  };

  bool narrow(int cell, Mask digits) {
    unsigned lost = cells_[cell] & ~digits;
    if (lost == 0) return true;
    for (; lost != 0; lost &= lost - 1) places_[std::countr_zero(lost)].erase(cell);
    return change(cell, cells_[cell] & digits);
  }

  // Leaves places_ to the caller.
  bool change(int cell, Mask digits) {
    cells_[cell] = digits;
    ++changes_;
    due_ |= model_.constraintsOn[cell];
    if (hasLinks_) stale_.insert(cell);
    solved_[solvedCount_] = cell;
    solvedCount_ += isSingle(digits) ? 1 : 0;
    emptiedCell_ = cell;
    return digits != 0;
  }

  // propagator.cpp
  bool propagate();
  bool apply(const Constraint& constraint);
  void noteYield(int index, int yield);
  bool remove(int index, const Bits& from);
  bool applyUnit(const CellList& unit);
  bool applySameDigits(const Constraint& constraint);

  // sums.cpp
  int gather(const Group& group, OpenGroup& open) const;
  bool hasSlack(const Constraint& constraint) const;
  bool applySum(const Constraint& constraint);
  bool applySumOfGroups(const Constraint& constraint);
  bool narrowToSums(const OpenGroup& open, bool isMirrored, int least, uint64_t sums);
  bool applyRun(const Group& group);
  bool narrowToSets(const OpenGroup& open, bool isMirrored, uint64_t bits, const auto& setsOf);
  template <int kCount>
  bool narrowToSetsOf(const OpenGroup& open, bool isMirrored, uint64_t bits, const auto& setsOf);
  bool confine(const OpenGroup& open, bool isMirrored, Mask digit);

  // lines.cpp
  bool applyLinks(int cell);
  bool applyLinear(const Constraint& constraint);
  bool applyContains(const Constraint& constraint);
  bool applySandwich(const Constraint& constraint);
  bool applyBetween(const Constraint& constraint);

  const Model& model_;
  const bool hasLinks_ = !model_.links.empty();
  Bits stale_;  // cells whose partners have yet to see their change
  Mask* cells_ = nullptr;
  Bits* places_ = nullptr;
  Bits due_;
  Bits resting_;
  std::array<int, Bits::kCapacity> credits_ = {};
  unsigned changes_ = 0;
  std::array<uint8_t, kMostCells + 2> solved_;  // whose peers are yet to be cleared
  int solvedCount_ = 0;
  const Constraint* culprit_ = nullptr;
  int emptiedCell_ = 0;
};

}  // namespace sudoku::weighted
