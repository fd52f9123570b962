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

bool Propagator::start(Board& board) {
  cells_ = board.cells.data();
  places_ = board.places.data();
  solvedCount_ = 0;
  for (size_t index = 0; index < model_.constraints.size(); ++index) due_.insert(index);
  Bits blanks;
  for (int cell = 0; cell < model_.cellCount; ++cell) {
    if (cells_[cell] == 0) return false;
    if (hasLinks_) stale_.insert(cell);
    if (isSingle(cells_[cell])) solved_[solvedCount_++] = cell;
    if (cells_[cell] == model_.allDigits) {
      blanks.insert(cell);
      continue;
    }
    for (unsigned rest = cells_[cell]; rest != 0; rest &= rest - 1) {
      places_[std::countr_zero(rest)].insert(cell);
    }
  }
  for (int index = 0; index < model_.size; ++index) places_[index] |= blanks;
  return propagate();
}

bool Propagator::restrict(Board& board, int cell, Mask digits) {
  cells_ = board.cells.data();
  places_ = board.places.data();
  solvedCount_ = 0;
  due_ = stale_ = {};
  culprit_ = nullptr;
  return narrow(cell, digits) && propagate();
}

inline bool Propagator::apply(const Constraint& constraint) {
  using enum Constraint::Kind;
  // Two tests are better predicted than a jump, and these kinds are by far the most common.
  if (constraint.kind == kUnit) return applyUnit(constraint.groups[0].cells);
  if (constraint.kind == kSum) return applySum(constraint);
  switch (constraint.kind) {
    case kLinear:
      return applyLinear(constraint);
    case kRun:
      return applyRun(constraint.groups[0]);
    case kContains:
      return applyContains(constraint);
    case kSandwich:
      return applySandwich(constraint);
    case kBetween:
      return applyBetween(constraint);
    case kUnit:
    case kSum:
    case kSameDigits:
      break;
  }
  return applySameDigits(constraint);
}

// Solved cells go before each constraint, which may therefore take their digits to be gone from
// their peers.
// Constraints take turns in rounds, so that each sees many changes at once.
bool Propagator::propagate() {
  Bits round;
  while (true) {
    culprit_ = nullptr;
    while (solvedCount_ > 0) {
      const int cell = solved_[--solvedCount_];
      if (!remove(std::countr_zero(cells_[cell]), model_.peers[cell])) return false;
    }
    if (const int cell = hasLinks_ ? stale_.lowest() : -1; cell >= 0) {
      stale_.erase(cell);
      if (!applyLinks(cell)) return false;
      continue;
    }
    int index = round.lowest();
    if (index < 0) index = (round = due_ - resting_).lowest();
    if (index < 0) return true;
    round.erase(index);
    due_.erase(index);
    const unsigned changesBefore = changes_;
    const bool holds = apply(*(culprit_ = &model_.constraints[index]));
    if (index >= model_.statedCount)
      noteYield(index, !holds ? kYieldOfAContradiction : changes_ != changesBefore ? 1 : 0);
    if (!holds) return false;
    // Its own removals seldom let it remove more. But it must see each cell that gets solved, or a
    // full cage could go unchecked.
    if (solvedCount_ == 0) due_.erase(index);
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

// Takes the digit with this index from those of the cells that have it.
bool Propagator::remove(int index, const Bits& from) {
  const Bits having = places_[index] & from;
  if (having.isEmpty()) return true;
  places_[index] = places_[index] - having;
  if (hasLinks_) stale_ |= having;
  ++changes_;
  // This is `change` for each cell, on locals, which its stores cannot be taken to alias.
  Mask* const cells = cells_;
  const Bits* const constraintsOn = model_.constraintsOn.data();
  Bits due = due_;
  int solvedCount = solvedCount_;
  int emptied = -1;
  having.forEach([&](int cell) {
    const unsigned digits = cells[cell] &= ~(1U << index);
    due |= constraintsOn[cell];
    solved_[solvedCount] = cell;
    solvedCount += digits != 0 && isSingle(digits) ? 1 : 0;
    emptied = digits == 0 && emptied < 0 ? cell : emptied;
  });
  due_ = due;
  solvedCount_ = solvedCount;
  emptiedCell_ = emptied;
  return emptied < 0;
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
