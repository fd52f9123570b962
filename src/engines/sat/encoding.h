// A residue as clauses. Variable i + 1 says that open candidate i is in the solution.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engines/filter/residue.h"

namespace sudoku {

class Encoding {
 public:
  // Cells from `endCell` on are left out. That can only add solutions, so a refutation still holds.
  Encoding(const Residue& residue, int endCell);

  int candidateCount() const { return candidateCount_; }

  // What CaDiCaL will need for these clauses, before it learns any.
  uint64_t estimatedBytes() const;

  // Returns false if `shouldStop`, which is asked now and then, ends it early.
  using Sink = std::function<void(std::span<const int> clause)>;
  bool emit(const Sink& sink, const std::function<bool()>& shouldStop) const;

 private:
  // The digits of a cell, or the places of a digit in a unit: at most one of them is true.
  struct Group {
    std::vector<int> variables;
    bool isWhole = true;  // none was left out, so exactly one is true
  };

  int candidateCount_ = 0;
  std::vector<Group> groups_;
};

}  // namespace sudoku
