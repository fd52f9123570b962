#include "engines/filter/candidates.h"

namespace sudoku {

template <class Set>
Candidates<Set>::Candidates(const Grid& puzzle)
    : shape_(puzzle.shape()),
      cells_(shape_.cellCount()),
      unitCells_(shape_.unitCount() * shape_.size()),
      cellUnits_(shape_.cellCount()),
      matchings_(shape_.unitCount()),
      isChanged_(shape_.unitCount(), 1) {
  const int size = shape_.size();
  std::vector<Set> unused(shape_.unitCount(), Set::below(size));
  for (int unit = 0; unit < shape_.unitCount(); ++unit) {
    changedUnits_.push_back(unit);
    for (int place = 0; place < size; ++place) {
      const int cell = shape_.cellIn(unit, place);
      unitCells_[unit * size + place] = static_cast<uint16_t>(cell);
      cellUnits_[cell][unit / size] = static_cast<uint16_t>(unit);
      if (puzzle[cell] != kBlank) unused[unit].erase(puzzle[cell] - 1);
    }
  }
  for (int cell = 0; cell < shape_.cellCount(); ++cell) {
    if (puzzle[cell] != kBlank) {
      cells_[cell] = Set::only(puzzle[cell] - 1);
      continue;
    }
    const auto [row, column, box] = cellUnits_[cell];
    cells_[cell] = unused[row] & unused[column] & unused[box];
    if (cells_[cell].isSingle()) newSingles_.push_back(cell);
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
  for (; trail_.size() > checkpoint; trail_.pop_back()) {
    cells_[trail_.back().cell].insert(trail_.back().digit);
  }
  for (const int unit : changedUnits_) isChanged_[unit] = 0;
  changedUnits_.clear();
  newSingles_.clear();
}

template <class Set>
Grid Candidates<Set>::solvedCells() const {
  Grid grid(shape_);
  for (int cell = 0; cell < shape_.cellCount(); ++cell) {
    if (!isOpen(cell)) grid[cell] = static_cast<Digit>(cells_[cell].lowest() + 1);
  }
  return grid;
}

template <class Set>
Residue Candidates<Set>::residueAt(size_t checkpoint) const {
  std::vector<Set> cells = cells_;
  for (const Candidate& removed : std::span(trail_).subspan(checkpoint)) {
    cells[removed.cell].insert(removed.digit);
  }
  Residue residue = {Grid(shape_), {}};
  for (int cell = 0; cell < shape_.cellCount(); ++cell) {
    if (cells[cell].isSingle()) {
      residue.solved[cell] = static_cast<Digit>(cells[cell].lowest() + 1);
      continue;
    }
    while (!cells[cell].empty()) {
      residue.open.push_back(
          {static_cast<uint16_t>(cell), static_cast<uint8_t>(cells[cell].takeLowest())});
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
    trail_.push_back({static_cast<uint16_t>(cell), static_cast<uint8_t>(digits.takeLowest())});
  }
  if (cells_[cell].isSingle()) newSingles_.push_back(cell);
  for (const int unit : cellUnits_[cell]) {
    if (!isChanged_[unit]) changedUnits_.push_back(unit);
    isChanged_[unit] = 1;
  }
  return !cells_[cell].empty();
}

template <class Set>
[[gnu::noinline]] bool Candidates<Set>::clearPeers(int cell) {
  const int digit = cells_[cell].lowest();
  for (const int unit : cellUnits_[cell]) {
    for (const int peer : std::span(cellsIn(unit), shape_.size())) {
      if (cells_[peer].contains(digit) && peer != cell && !remove(peer, Set::only(digit))) {
        return false;
      }
    }
  }
  return true;
}

template <class Set>
[[gnu::noinline]] bool Candidates<Set>::filterUnit(int unit) {
  const uint16_t* cells = cellsIn(unit);
  const auto candidatesAt = [&](int place) -> const Set& { return cells_[cells[place]]; };
  Matching<Set>& matching = matchings_[unit];
  if (!matching.repair(shape_.size(), candidatesAt)) return false;
  matching.dropUnmatchable(shape_.size(), candidatesAt,
                           [&](int place, const Set& digits) { remove(cells[place], digits); });
  return true;
}

template class Candidates<NarrowDigitSet>;
template class Candidates<WideDigitSet>;

}  // namespace sudoku
