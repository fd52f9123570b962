#include "engines/anneal/exact_cover.h"

#include <utility>

namespace sudoku {

ExactCover::ExactCover(Residue residue, Estimate estimate)
    : residue_(std::move(residue)),
      openCellCount_(residue_.solved.cellCount() - residue_.solved.filledCount()) {
  fillBlocks(numberConstraints());
  estimateChances(estimate);
}

// Returns how many there are.
uint32_t ExactCover::numberConstraints() {
  const int size = residue_.solved.size();
  std::vector<uint32_t> ofDigitInUnit(residue_.rules->unitCount() * size);
  uint32_t count = openCellCount_;
  uint32_t ofCell = 0;
  int lastCell = residue_.open.front().cell;
  for (const auto [cell, digit] : residue_.open) {
    ofCell += std::exchange(lastCell, cell) != cell ? 1 : 0;
    firstConstraints_.push_back(constraints_.size());
    constraints_.push_back(ofCell);
    for (const int unit : residue_.rules->unitsOf(cell)) {
      uint32_t& number = ofDigitInUnit[unit * size + indexOf(digit)];
      if (number == 0) number = count++;
      constraints_.push_back(number);
    }
  }
  firstConstraints_.push_back(constraints_.size());
  return count;
}

void ExactCover::fillBlocks(uint32_t constraintCount) {
  std::vector<uint32_t> counts(constraintCount);
  for (const uint32_t constraint : constraints_) ++counts[constraint];
  firstBlocks_.push_back(0);
  for (uint32_t& count : counts) {
    const uint32_t blocks = (std::exchange(count, 0) + Block::kSize - 1) / Block::kSize;
    firstBlocks_.push_back(firstBlocks_.back() + blocks);
  }
  Block spare = {};
  spare.candidates.fill(candidateCount());
  for (int i = 0; i < Block::kOthers; ++i) spare.others[i].fill(constraintCount + i);
  blocks_.assign(firstBlocks_.back(), spare);

  for (uint32_t candidate = 0; candidate < candidateCount(); ++candidate) {
    const std::span<const uint32_t> covered = constraintsOf(candidate);
    for (size_t own = 0; own < covered.size(); ++own) {
      // They are dealt round, so that a constraint's blocks are equally full.
      const uint32_t dealt = counts[covered[own]]++;
      const size_t blocks = blocksOf(covered[own]).size();
      Block& block = blocks_[firstBlocks_[covered[own]] + dealt % blocks];
      block.candidates[dealt / blocks] = candidate;
      for (size_t i = 0; i < Block::kOthers; ++i) {
        block.others[i][dealt / blocks] = covered[i < own ? i : i + 1];
      }
    }
  }
}

// The chances of each constraint's candidates must add up to 1. Scaling them to do so, for one
// constraint after another, soon comes close to that for all (Sinkhorn's method).
//
// That alone underrates the likely candidates. Belief propagation, which is exact where constraints
// form no cycle, comes to the same scaling with each candidate favoured by 1 / (1 - chance) for all
// but one of its constraints. A grid is full of short cycles, so only a part of that is believed.
void ExactCover::estimateChances(Estimate estimate) {
  std::vector<float> favours(candidateCount(), 1);
  chances_.assign(candidateCount(), 1);
  chances_.push_back(0);  // for the spare places of blocks
  for (int round = 0; round < estimate.rounds; ++round) {
    for (uint32_t candidate = 0; round > 0 && candidate < candidateCount(); ++candidate) {
      const float doubt = 1 - estimate.belief * chances_[candidate];
      const float favour = 1 / (doubt * doubt * doubt);
      chances_[candidate] *= favour / std::exchange(favours[candidate], favour);
    }
    for (uint32_t constraint = 0; constraint < constraintCount(); ++constraint) {
      float sum = 0;
      for (const Block& block : blocksOf(constraint)) {
        for (const uint32_t candidate : block.candidates) sum += chances_[candidate];
      }
      for (const Block& block : blocksOf(constraint)) {
        for (const uint32_t candidate : block.candidates) chances_[candidate] /= sum;
      }
    }
  }
}

}  // namespace sudoku
