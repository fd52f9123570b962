// The candidates of every cell, kept free of all that a single unit can rule out.
#pragma once

#include <cstdint>
#include <vector>

#include "engines/digit_set.h"
#include "engines/filter/matching.h"
#include "engines/filter/residue.h"
#include "grid/grid.h"

namespace sudoku {

// Digits count from 0 here. Every change goes on a trail, so that it can be undone.
template <class Set>
class Candidates {
 public:
  explicit Candidates(const Grid& puzzle);

  const Set& at(int cell) const { return cells_[cell]; }
  bool isOpen(int cell) const { return !cells_[cell].isSingle(); }

  // Each of these draws all the consequences. After a contradiction, it returns false and the
  // caller must undo.
  bool propagate();
  bool place(int cell, int digit) {
    return remove(cell, at(cell) - Set::only(digit)) && propagate();
  }
  bool forbid(int cell, int digit) { return remove(cell, Set::only(digit)) && propagate(); }

  // A checkpoint is taken when everything is propagated.
  size_t checkpoint() const { return trail_.size(); }
  void undoTo(size_t checkpoint);

  // The cells that have one candidate left, with blanks for the rest.
  Grid solvedCells() const;

  // As things stood at `checkpoint`.
  Residue residueAt(size_t checkpoint) const;

 private:
  bool remove(int cell, Set digits);
  bool clearPeers(int cell);
  bool filterUnit(int unit);
  const uint16_t* cellsIn(int unit) const { return &unitCells_[unit * shape_.size()]; }

  Shape shape_;
  std::vector<Set> cells_;
  std::vector<uint16_t> unitCells_;
  std::vector<std::array<uint16_t, 3>> cellUnits_;
  std::vector<Matching<Set>> matchings_;
  std::vector<Candidate> trail_;

  std::vector<int> newSingles_;
  std::vector<int> changedUnits_;
  std::vector<uint8_t> isChanged_;
};

extern template class Candidates<NarrowDigitSet>;
extern template class Candidates<WideDigitSet>;

}  // namespace sudoku
