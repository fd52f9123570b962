// What the scalar half of the engine (lanes.h) and the vector half (sliced_kernel.h) say to each
// other. A lane is one depth-first search. The kernel holds every lane's candidates and can rewind
// them; the scalar half holds the stacks of untried digits and chooses the moves.
#pragma once

#include <cstdint>

#include "engines/simd/lane_data.h"

namespace sudoku::simd {

// A cell to branch on, with a bit for each of its candidates. Its site, in eight bits, means
// something only to the kernel.
struct Branch {
  static constexpr int kSiteBit = 9;

  uint32_t bits;

  int site() const { return static_cast<int>(bits >> kSiteBit); }
  unsigned digits() const { return bits & ((1U << kSiteBit) - 1); }
};

// What a lane does before its next step. All zero means that it just goes on.
//
// A lane's depth is the height of its stack. When it branches, the kernel stamps its newly solved
// cells with that depth, so going back is a matter of forgetting the cells with later stamps.
struct Move {
  static constexpr int kDigitBit = 0;    // 4 bits: place this digit, unless it is 0,
  static constexpr int kSiteBit = 4;     // 8 bits: in this cell
  static constexpr int kDepthBit = 12;   // 7 bits: the depth from now on
  static constexpr int kKeepBit = 19;    // 7 bits: keep the cells stamped this or less,
  static constexpr int kRewindBit = 26;  // 1 bit: and forget all else, before placing

  uint32_t bits;

  static Move place(int site, int digit, int depth) {
    return {static_cast<uint32_t>(digit << kDigitBit | site << kSiteBit | depth << kDepthBit)};
  }
  static Move restart() { return Move{}.afterRewindTo(0); }
  Move afterRewindTo(int keep) const { return {bits | keep << kKeepBit | 1U << kRewindBit}; }
};

// How the lanes stand after a step. A lane in none of the masks is still making progress.
struct Standing {
  LaneMask dead;
  LaneMask solved;
  LaneMask stuck;
  LaneArray<Branch> branches;  // for the stuck
};

enum class BranchRule : uint8_t { kMostTelling, kFirstOpen };

// How much deduction goes into a step. A hasty lane guesses even while it is making progress.
enum class Pace : uint8_t { kThorough, kQuick, kHasty };

class Kernel {
 public:
  virtual ~Kernel() = default;

  // Makes the moves, propagates, and picks the branches.
  virtual void step(const LaneArray<Move>& moves, BranchRule rule, Pace pace,
                    Standing& standing) = 0;

  // Takes a puzzle in every lane, and deduces until few make progress. `grids` then hold the solved
  // cells of the lanes that are not dead.
  virtual void deduce(LaneGrids& grids, LaneMask& solved, LaneMask& dead) = 0;

  // Makes `grids` the givens of `lanes`, whose next move must rewind to 0.
  virtual void load(const LaneMask& lanes, const LaneGrids& grids) = 0;

  // Gives the grids of all solved lanes.
  virtual void unloadSolutions(LaneGrids& grids) = 0;

  // Gives the solutions of `solved`, and for every other lane its cells stamped `keep` or less.
  virtual void unload(const LaneMask& solved, const LaneArray<uint8_t>& keep, LaneGrids& grids) = 0;
};

}  // namespace sudoku::simd
