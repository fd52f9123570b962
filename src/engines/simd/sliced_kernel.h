// The vector half of the engine, put together.
#pragma once

#include <memory>

#include "engines/simd/branching.h"
#include "engines/simd/history.h"
#include "engines/simd/kernel.h"
#include "engines/simd/propagation.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

class SlicedKernel final : public Kernel {
 public:
  void step(const LaneArray<Move>& moves, BranchRule rule, Pace pace, Standing& standing) override {
    history_.play(moves, slices_);

    Tally ignored = {};
    if (pace != Pace::kHasty) findHiddenSingles(slices_, ignored);
    if (pace != Pace::kQuick) findNakedSingles(slices_, ignored);
    Tally busyBoxes = {};
    findHiddenSingles(slices_, busyBoxes);
    const Plane alive = findNakedSingles(slices_, busyBoxes);

    const Plane solved = alive & fullLanes();
    // A lane whose deductions are petering out guesses now: waiting for the last of them would cost
    // a whole step.
    const Plane stuck = pace == Pace::kHasty ? alive - solved : alive - solved - busyBoxes.three;
    (~alive).storeTo(&standing.dead);
    solved.storeTo(&standing.solved);
    stuck.storeTo(&standing.stuck);
    if (!stuck.any()) return;

    history_.remember(stuck, slices_);
    Choice choice;
    (rule == BranchRule::kFirstOpen ? chooseFirstOpen : chooseMostTelling)(slices_, choice);
    describeBranches(slices_, choice, standing.branches);
  }

  void deduce(LaneGrids& grids, LaneMask& solved, LaneMask& dead) override {
    constexpr int kFewBusy = kLanes / 4;
    history_.load(Plane::all(), grids);
    LaneArray<Move> restarts;
    for (int lane = 0; lane < kLanes; ++lane) restarts[lane] = Move::restart();
    history_.play(restarts, slices_);
    LaneMask busy;
    do {
      Tally ignored = {};
      findHiddenSingles(slices_, ignored);
      Tally busyBoxes = {};
      findHiddenSingles(slices_, busyBoxes);
      const Plane alive = findNakedSingles(slices_, busyBoxes);
      const Plane full = fullLanes();
      (~alive).storeTo(&dead);
      (alive & full).storeTo(&solved);
      ((alive - full) & busyBoxes.one).storeTo(&busy);
    } while (busy.count() > kFewBusy);
    history_.unloadSolutions(slices_, grids);
  }

  void load(const LaneMask& lanes, const LaneGrids& grids) override {
    history_.load(Plane::loadFrom(&lanes), grids);
  }

  void unloadSolutions(LaneGrids& grids) override { history_.unloadSolutions(slices_, grids); }

  void unload(const LaneMask& solved, const LaneArray<uint8_t>& keep, LaneGrids& grids) override {
    history_.unload(Plane::loadFrom(&solved), keep, slices_, grids);
  }

 private:
  HWY_INLINE Plane fullLanes() const {
    Plane full = Plane::all();
    for (const Box& box : slices_.boxes) {
      for (const Plane& cell : box.solved) full &= cell;
    }
    return full;
  }

  Slices slices_ = {};
  History history_;
};

inline std::unique_ptr<Kernel> makeKernel() {
  return std::unique_ptr<Kernel>(new SlicedKernel);
}

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
