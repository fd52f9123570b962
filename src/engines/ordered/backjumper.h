// When the ordered search thrashes, some literal far down its stack was wrong, and backtracking
// would take ages to get there. The backjumper asks CaDiCaL how much of the stack is already
// hopeless.
//
// It only ever cuts off what is refuted, so the order of solutions is unchanged. Its budgets count
// conflicts, not time, so the search is the same on every run.
#pragma once

#include <functional>
#include <memory>

#include "engines/ordered/path.h"
#include "engines/sat/sat_problem.h"

namespace sudoku {

class Backjumper {
 public:
  using ResidueAt = std::function<Residue(size_t checkpoint)>;

  // `wantsOne` allows it to fix for good whatever is known to lead to a solution.
  Backjumper(Shape shape, ResidueAt residueAt, bool wantsOne, const Stop& stop);

  // Call whenever the search takes back literals.
  void notePathLength(size_t length) {
    if (length < base_ + asserted_) problem_.reset();
  }

  // The path ends in a dead end. Returns the length of its shortest start known to be one too.
  size_t hopelessLength(const Path& path);

  // Set once it cannot help for lack of memory.
  bool isOutOfMemory() const { return outOfMemory_; }

 private:
  void encode(const Path& path, size_t base, int endCell);
  int endCellFor(const Path& path) const;

  Shape shape_;
  ResidueAt residueAt_;
  bool wantsOne_;
  const Stop& stop_;

  std::unique_ptr<SatProblem> problem_;
  size_t base_ = 0;      // the literals that were in force when the problem was encoded
  size_t asserted_ = 0;  // and those after them that it has been told for good
  int endCell_ = 0;

  size_t lastHopeless_ = 0;
  int failures_ = 0;  // jumps in a row that did not free the search
  bool outOfMemory_ = false;
};

}  // namespace sudoku
