// Sets an annealer's heat: the share of its draws that may throw out two candidates for one.
//
// The useful range is narrow. Above it many cells stay empty, and below it the grid freezes with a
// few empty for good. So the heat falls while many cells are empty, and rises while few are, which
// holds the grid just at the edge of melting. A grid that freezes is melted and cooled again. Both
// happen ever more slowly, since nobody knows how slow is slow enough for the grid at hand.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engines/anneal/exact_cover.h"

namespace sudoku {

class Thermostat {
 public:
  explicit Thermostat(const ExactCover& cover)
      : melting_(meltingHeatOf(cover)),
        heat_(melting_),
        fewCells_(std::min(1 + cover.openCellCount() / 40, 8)),
        age_(stepsOfFirstCooling(cover)) {}

  // Each later cooling takes about as long as all before it.
  static uint64_t stepsOfFirstCooling(const ExactCover& cover) {
    const uint64_t cells = cover.openCellCount();
    return 8 + cells * cells / 1000;
  }

  double heat() const { return heat_; }

  // Call after each step.
  void adjust(int emptyCells) {
    constexpr double kPace = 1.5;
    constexpr double kMeltingOverFreezing = 3;
    const double change = kPace / static_cast<double>(++age_);
    heat_ = std::min(heat_ * (emptyCells > fewCells_ ? 1 - change : 1 + change), kHottest);
    if (heat_ * kMeltingOverFreezing < melting_) heat_ = melting_;
  }

 private:
  static constexpr double kHottest = 0.25;

  // A fit to grids from 25x25 to 64x64: the more candidates a cell has, the less heat melts them.
  static double meltingHeatOf(const ExactCover& cover) {
    const double choices = 1.0 * cover.candidateCount() / cover.openCellCount();
    return std::min(3.2 / (choices * choices), kHottest);
  }

  double melting_;
  double heat_;
  int fewCells_;
  uint64_t age_;  // in steps
};

}  // namespace sudoku
