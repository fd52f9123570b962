#include "engines/filter/candidates.h"

#include <cassert>

namespace sudoku {

template <class Set>
Candidates<Set>::Candidates(const Puzzle& puzzle)
    : shape_(puzzle.shape()),
      rules_(puzzle.rules()),
      cells_(shape_.cellCount(), Set::below(shape_.size())),
      matchings_(rules_->unitCount()),
      isChanged_(rules_->unitCount(), 1) {
  const Grid& givens = puzzle.givens;
  for (int unit = 0; unit < rules_->unitCount(); ++unit) {
    changedUnits_.push_back(unit);
    Set given;
    for (const int cell : rules_->cellsIn(unit)) {
      if (givens[cell] != kBlank) given.insert(indexOf(givens[cell]));
    }
    for (const int cell : rules_->cellsIn(unit)) cells_[cell] -= given;
  }
  for (int cell = 0; cell < shape_.cellCount(); ++cell) {
    if (givens[cell] != kBlank) cells_[cell] = Set::only(indexOf(givens[cell]));
    for (int index = 0; puzzle.marks && index < shape_.size(); ++index) {
      if (((*puzzle.marks)[cell] >> index & 1) == 0) cells_[cell].erase(index);
    }
    if (givens[cell] == kBlank && cells_[cell].isSingle()) newSingles_.push_back(cell);
  }
}

// Singles are cheap, so they all go before each matching.
template <class Set>
bool Candidates<Set>::propagate() {
  for (size_t next = 0;; ++next) {
    while (!newSingles_.empty()) {
      const int cell = newSingles_.back();
      newSingles_.pop_back();
      if (!clearPeers(cell)) return false;
    }
    if (next == changedUnits_.size()) break;
    // The flag is cleared afterwards, since a unit's own removals leave nothing more to find in it.
    const int unit = changedUnits_[next];
    if (!filterUnit(unit)) return false;
    isChanged_[unit] = 0;
  }
  changedUnits_.clear();
  return true;
}

// Matchings are not undone: they stay valid as candidates come back.
template <class Set>
void Candidates<Set>::undoTo(size_t checkpoint) {
  assert(checkpoint <= trail_.size());
  for (; trail_.size() > checkpoint; trail_.pop_back()) {
    cells_[trail_.back().cell].insert(indexOf(trail_.back().digit));
  }
  for (const int unit : changedUnits_) isChanged_[unit] = 0;
  changedUnits_.clear();
  newSingles_.clear();
}

template <class Set>
Grid Candidates<Set>::solvedCells() const {
  Grid grid(shape_);
  for (int cell = 0; cell < shape_.cellCount(); ++cell) {
    if (!isOpen(cell)) grid[cell] = digitAt(cells_[cell].lowest());
  }
  return grid;
}

template <class Set>
Residue Candidates<Set>::residueAt(size_t checkpoint) const {
  std::vector<Set> cells = cells_;
  for (const Candidate& removed : std::span(trail_).subspan(checkpoint)) {
    cells[removed.cell].insert(indexOf(removed.digit));
  }
  Residue residue = {rules_, Grid(shape_), {}};
  for (int cell = 0; cell < shape_.cellCount(); ++cell) {
    if (cells[cell].isSingle()) {
      residue.solved[cell] = digitAt(cells[cell].lowest());
      continue;
    }
    while (!cells[cell].empty()) {
      residue.open.push_back({static_cast<uint16_t>(cell), digitAt(cells[cell].takeLowest())});
    }
  }
  return residue;
}

template <class Set>
bool Candidates<Set>::remove(int cell, Set digits) {
  digits &= cells_[cell];
  if (digits.empty()) return true;
  cells_[cell] -= digits;
  while (!digits.empty()) {
    trail_.push_back({static_cast<uint16_t>(cell), digitAt(digits.takeLowest())});
  }
  if (cells_[cell].isSingle()) newSingles_.push_back(cell);
  for (const int unit : rules_->unitsOf(cell)) {
    if (!isChanged_[unit]) changedUnits_.push_back(unit);
    isChanged_[unit] = 1;
  }
  return !cells_[cell].empty();
}

template <class Set>
[[gnu::noinline]] bool Candidates<Set>::clearPeers(int cell) {
  const int index = cells_[cell].lowest();
  for (const int unit : rules_->unitsOf(cell)) {
    for (const int peer : rules_->cellsIn(unit)) {
      if (cells_[peer].contains(index) && peer != cell && !remove(peer, Set::only(index))) {
        return false;
      }
    }
  }
  return true;
}

template <class Set>
[[gnu::noinline]] bool Candidates<Set>::filterUnit(int unit) {
  const std::span<const uint16_t> cells = rules_->cellsIn(unit);
  const auto candidatesAt = [&](int place) -> const Set& { return cells_[cells[place]]; };
  Matching<Set>& matching = matchings_[unit];
  if (!matching.repair(shape_.size(), candidatesAt)) return false;
  matching.dropUnmatchable(shape_.size(), candidatesAt,
                           [&](int place, const Set& digits) { remove(cells[place], digits); });
  return true;
}

template class Candidates<NarrowDigitSet>;
template class Candidates<WideDigitSet>;

std::optional<Residue> residueOf(const Puzzle& puzzle) {
  const auto filter = [](auto candidates) -> std::optional<Residue> {
    if (!candidates.propagate()) return std::nullopt;
    return candidates.residueAt(candidates.checkpoint());
  };
  return puzzle.givens.size() <= NarrowDigitSet::kCapacity
             ? filter(Candidates<NarrowDigitSet>(puzzle))
             : filter(Candidates<WideDigitSet>(puzzle));
}

}  // namespace sudoku
