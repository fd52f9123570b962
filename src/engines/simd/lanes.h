// The scalar half of the engine: gives puzzles to lanes, keeps their stacks, and tallies outcomes.
//
// When no puzzle is waiting, an idle lane takes over the oldest untried branch of a busy one. The
// lanes of one puzzle form a chain, in the order in which a single lane would have done their work.
// The earliest solution in the chain wins, so sharing changes no answer.
//
// A step takes as long however many lanes are busy. Its time is split evenly among those, so a
// puzzle is charged no more in a batch than it would be alone.
#pragma once

#include <array>
#include <span>

#include "engines/simd/first_stage.h"

namespace sudoku::simd {

class Lanes {
 public:
  Lanes(Kernel& kernel, const Unsettled& unsettled, Goal goal, const Limits& limits);

  void run();

 private:
  static constexpr int16_t kNoLane = -1;

  struct Lane {
    Job job;
    double start;   // laneSeconds_ when it began
    Effort effort;  // its own, and that of ended lanes which came just before it in the chain
    int16_t previous;
    int16_t next;
    uint8_t base;  // stack entries below this were given away
    uint8_t depth;

    // Member by member: copying a fresh Lane would stall on its own narrow stores.
    void reset(const Job& newJob, double now) {
      job = newJob;
      start = now;
      effort = {};
      previous = next = kNoLane;
      base = depth = 0;
    }
  };

  // lanes.cpp: the search in one lane, and the end of a puzzle.
  Pace choosePace() const;
  void chooseMoves();
  void branch(int lane, Branch choice);
  void backtrack(int lane);
  void acceptSolution(int lane);
  void retire(int lane);
  void release(int lane);
  void abandon(int lane, Ending ending);
  void enforceLimits();
  std::optional<Ending> reasonToAbandon(int firstLane) const;

  // exchange.cpp: grids on their way into and out of the kernel.
  bool exchangeIsDue();
  void exchange();
  LaneMask chooseDonors();
  void takeOver(int lane, int donor);
  void begin(int lane, const Job& job);

  bool wantsEarliest() const {
    return goal_.kind == Goal::Kind::kAny || goal_.kind == Goal::Kind::kFirst;
  }

  Kernel& kernel_;
  std::span<const Job> waiting_;
  size_t started_;  // how many of those the first stage has worked on
  Goal goal_;
  Limits limits_;
  double laneSeconds_ = 0;  // the charge of a lane that has been busy all along
  int wastedSteps_ = 0;     // by all lanes together, since the last exchange
  int luck_ = 0;            // of late: it rises with spare solutions, and falls with dead ends

  LaneMask searching_;
  LaneMask holding_;  // a solution, until the next exchange
  LaneMask idle_;

  LaneArray<Move> moves_;
  Standing standing_;
  LaneArray<uint8_t> donatedDepths_;
  LaneGrids grids_;
  std::array<Lane, kLanes> lanes_;
  std::array<std::array<Branch, kLanes>, kCells> stacks_;  // [depth][lane]: digits yet to try
};

}  // namespace sudoku::simd
