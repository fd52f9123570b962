// The candidates of every cell, kept free of all that a single unit can rule out.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engines/digit_set.h"
#include "engines/filter/matching.h"
#include "engines/filter/residue.h"

namespace sudoku {

// Every change goes on a trail, so that it can be undone.
template <class Set>
class Candidates {
 public:
  explicit Candidates(const Puzzle& puzzle);

  Candidate lowestIn(int cell) const {
    return {static_cast<uint16_t>(cell), digitAt(cells_[cell].lowest())};
  }
  bool isOpen(int cell) const { return !cells_[cell].isSingle(); }

  // Each of these draws all the consequences. After a contradiction, it returns false and the
  // caller must undo.
  bool propagate();
  bool place(Candidate it) { return remove(it.cell, cells_[it.cell] - setOf(it)) && propagate(); }
  bool forbid(Candidate it) { return remove(it.cell, setOf(it)) && propagate(); }

  // A checkpoint is taken when everything is propagated.
  size_t checkpoint() const { return trail_.size(); }
  void undoTo(size_t checkpoint);

  // The cells that have one candidate left, with blanks for the rest.
  Grid solvedCells() const;

  // As things stood at `checkpoint`.
  Residue residueAt(size_t checkpoint) const;

 private:
  static Set setOf(Candidate candidate) { return Set::only(indexOf(candidate.digit)); }

  bool remove(int cell, Set digits);
  bool clearPeers(int cell);
  bool filterUnit(int unit);

  Shape shape_;
  std::shared_ptr<const Rules> rules_;
  std::vector<Set> cells_;
  std::vector<Matching<Set>> matchings_;
  std::vector<Candidate> trail_;

  std::vector<int> newSingles_;
  std::vector<int> changedUnits_;
  std::vector<uint8_t> isChanged_;
};

extern template class Candidates<NarrowDigitSet>;
extern template class Candidates<WideDigitSet>;

// Nothing if the filter finds a contradiction.
std::optional<Residue> residueOf(const Puzzle& puzzle);

}  // namespace sudoku
