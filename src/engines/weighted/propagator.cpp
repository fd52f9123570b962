#include "engines/weighted/propagator.h"

#include <algorithm>

namespace sudoku::weighted {
namespace {

// A killer implies hundreds of sums, and few of them matter in any one part of its search. So each
// pays a credit when it is applied, earns some when that removes anything, and rests when in debt.
constexpr int kCreditPerYield = 6;
constexpr int kYieldOfAContradiction = 3;
constexpr int kMostCredit = 60;

}  // namespace

bool Propagator::start(Mask* cells) {
  cells_ = cells;
  solvedCount_ = 0;
  for (size_t index = 0; index < model_.constraints.size(); ++index) due_.insert(index);
  for (int cell = 0; cell < model_.cellCount; ++cell) {
    if (cells[cell] == 0) return false;
    if (isSingle(cells[cell])) solved_[solvedCount_++] = cell;
  }
  return propagate();
}

bool Propagator::restrict(Mask* cells, int cell, Mask digits) {
  cells_ = cells;
  solvedCount_ = 0;
  due_ = {};
  culprit_ = nullptr;
  return narrow(cell, digits) && propagate();
}

// Solved cells go before each constraint, which may therefore take their digits to be gone from
// their peers.
// Constraints take turns in rounds, so that each sees many changes at once.
bool Propagator::propagate() {
  Bits round;
  while (true) {
    culprit_ = nullptr;
    while (solvedCount_ > 0) {
      if (!clearPeers(solved_[--solvedCount_])) return false;
    }
    int index = round.lowest();
    if (index < 0) index = (round = due_ - resting_).lowest();
    if (index < 0) return true;
    round.erase(index);
    due_.erase(index);
    const unsigned changesBefore = changes_;
    const Constraint& constraint = *(culprit_ = &model_.constraints[index]);
    const bool holds = constraint.kind == Constraint::Kind::kUnit
                           ? applyUnit(constraint.groups[0].cells)
                       : constraint.kind == Constraint::Kind::kSum ? applySum(constraint)
                                                                   : applySameDigits(constraint);
    if (index >= model_.statedCount)
      noteYield(index, !holds ? kYieldOfAContradiction : changes_ != changesBefore ? 1 : 0);
    if (!holds) return false;
  }
}

void Propagator::noteYield(int index, int yield) {
  int& credit = credits_[index];
  credit = std::min(credit + yield * kCreditPerYield - 1, kMostCredit);
  if (credit < -kMostCredit) resting_.insert(index);
}

void Propagator::wakeAll() {
  resting_.forEach([&](int index) { credits_[index] = -kMostCredit / 2; });
  resting_ = {};
}

// The peers that have the digit are listed first, without a branch that could be mispredicted.
bool Propagator::clearPeers(int cell) {
  const Mask digit = cells_[cell];
  std::array<uint8_t, kMostCells> having;
  int count = 0;
  for (const int peer : model_.peerLists[cell]) {
    having[count] = peer;
    count += (cells_[peer] & digit) != 0 ? 1 : 0;
  }
  for (int i = 0; i < count; ++i) {
    if (!narrow(having[i], ~digit)) return false;
  }
  return true;
}

bool Propagator::applyUnit(const CellList& unit) {
  unsigned once = 0;
  unsigned twice = 0;
  unsigned placed = 0;
  for (const int cell : unit) {
    const unsigned digits = cells_[cell];
    twice |= once & digits;
    once |= digits;
    placed |= isSingle(digits) ? digits : 0;
  }
  if (once != model_.allDigits) return false;
  const unsigned hidden = once & ~twice & ~placed;
  if (hidden == 0) return true;
  for (const int cell : unit) {
    const unsigned own = cells_[cell] & hidden;
    if (own != 0 && (!isSingle(own) || !narrow(cell, own))) return false;
  }
  return true;
}

bool Propagator::applySameDigits(const Constraint& constraint) {
  std::array<Mask, 2> digits = {};
  for (const int side : {0, 1}) {
    for (const int cell : constraint.groups[side].cells) digits[side] |= cells_[cell];
  }
  if (digits[0] == digits[1]) return true;
  for (const Group& group : constraint.groups) {
    for (const int cell : group.cells) {
      if (!narrow(cell, digits[0] & digits[1])) return false;
    }
  }
  return true;
}

}  // namespace sudoku::weighted
