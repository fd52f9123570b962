// Removes candidates until no constraint can remove more.
#pragma once

#include "engines/weighted/model.h"

namespace sudoku::weighted {

constexpr bool isSingle(unsigned digits) {
  return (digits & (digits - 1)) == 0;
}

class Propagator {
 public:
  explicit Propagator(const Model& model) : model_(model) {}

  // These work on `cells`, a mask for each. They return false at a contradiction.
  bool start(Mask* cells);
  bool restrict(Mask* cells, int cell, Mask digits);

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
    std::array<uint8_t, kMaxSizeWithCages> cells;
    std::array<Mask, kMaxSizeWithCages> masks;
  };

  bool narrow(int cell, Mask digits) {
    const Mask now = cells_[cell] & digits;
    if (now == cells_[cell]) return true;
    cells_[cell] = now;
    ++changes_;
    due_ |= model_.constraintsOn[cell];
    solved_[solvedCount_] = cell;
    solvedCount_ += isSingle(now) ? 1 : 0;
    emptiedCell_ = cell;
    return now != 0;
  }

  // propagator.cpp
  bool propagate();
  void noteYield(int index, int yield);
  bool clearPeers(int cell);
  bool applyUnit(const CellList& unit);
  bool applySameDigits(const Constraint& constraint);

  // sums.cpp
  int gather(const Group& group, OpenGroup& open) const;
  bool applySum(const Constraint& constraint);
  bool applySumOfGroups(const Constraint& constraint);
  bool narrowToSums(const OpenGroup& open, bool isMirrored, int least, uint64_t sums);
  bool confine(const OpenGroup& open, bool isMirrored, Mask digit);

  const Model& model_;
  Mask* cells_ = nullptr;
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
