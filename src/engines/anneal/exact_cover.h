// A residue as an exact-cover problem. There is a constraint for each open cell, and for each digit
// that a unit still lacks. A candidate covers its cell's, and its digit's in each of the cell's
// units. A solution is a set of candidates that covers every constraint once.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engines/filter/residue.h"

namespace sudoku {

// Candidates are numbered as in the residue.
class ExactCover {
 public:
  // Eight of the candidates that cover one constraint, laid out to be examined together. Each comes
  // with three of its other constraints. Under the classic rules that is all of them.
  struct alignas(64) Block {
    static constexpr int kSize = 8;
    static constexpr int kOthers = 3;

    std::array<std::array<uint32_t, kSize>, kOthers> others;
    std::array<uint32_t, kSize> candidates;
  };

  // How the chances are found. Keen ones are right more often, but where they are wrong they hold
  // an annealer away from the solution.
  struct Estimate {
    int rounds;
    float belief;
  };
  static constexpr Estimate kMild = {10, 0.5F};
  static constexpr Estimate kKeen = {30, 0.8F};

  // The residue must have an open cell.
  explicit ExactCover(Residue residue, Estimate estimate = kMild);

  const Residue& residue() const { return residue_; }
  int openCellCount() const { return openCellCount_; }

  // A block's spare places hold the next candidate number, and the next kOthers constraints.
  uint32_t candidateCount() const { return residue_.open.size(); }
  uint32_t constraintCount() const { return firstBlocks_.size() - 1; }

  // Its cell's is the first. Those of the cells are numbered before all others.
  std::span<const uint32_t> constraintsOf(uint32_t candidate) const {
    return {constraints_.data() + firstConstraints_[candidate],
            constraints_.data() + firstConstraints_[candidate + 1]};
  }

  std::span<const Block> blocksOf(uint32_t constraint) const {
    return {blocks_.data() + firstBlocks_[constraint],
            blocks_.data() + firstBlocks_[constraint + 1]};
  }

  // An estimate of the chance that the candidate is in a solution.
  float chanceOf(uint32_t candidate) const { return chances_[candidate]; }

 private:
  uint32_t numberConstraints();
  void fillBlocks(uint32_t constraintCount);
  void estimateChances(Estimate estimate);

  Residue residue_;
  int openCellCount_;
  std::vector<uint32_t> constraints_;  // those of each candidate in turn
  std::vector<uint32_t> firstConstraints_;
  std::vector<Block> blocks_;  // those of each constraint in turn
  std::vector<uint32_t> firstBlocks_;
  std::vector<float> chances_;
};

}  // namespace sudoku
