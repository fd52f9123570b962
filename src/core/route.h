// Which engines a puzzle goes to, and in what order. All such policy is here.
#pragma once

#include <vector>

#include "engines/engine.h"

namespace sudoku {

struct Attempt {
  // What the attempts before it must have ended in.
  enum class When : uint8_t {
    kAlways,
    kIfMultiple,      // a second solution; this attempt then only picks the one to keep
    kIfUnfinished,    // a stall, the memory limit, or fewer solutions wanted than this one wants
    kIfStalledEarly,  // a stall, with fewer solutions found than this one wants
  };

  When when;
  const Engine* engine;
  Goal goal;

  // If set, this one finds first solutions, and `engine` counts the cases around them.
  const Engine* splitter = nullptr;

  // A count that threads may share. Each of its cases takes the route from this attempt on.
  bool isShared = false;

  bool isDueAfter(const Outcome& outcome) const {
    const bool hasStalled = outcome.ending == Ending::kStalled;
    const bool hasTooFew = outcome.solutions < goal.limit;
    if (when == When::kIfMultiple)
      return outcome.ending == Ending::kEnough && outcome.solutions > 1;
    if (when == When::kIfStalledEarly) return hasStalled && hasTooFew;
    return when == When::kAlways || hasStalled || outcome.ending == Ending::kMemoryLimit ||
           (outcome.ending == Ending::kEnough && hasTooFew);
  }
};

using Route = std::vector<Attempt>;

// `chosen` is the user's engine, which accepts the puzzle, or null for auto. `batchSize` puzzles
// of this one's kind are waiting; that changes how soon the answer comes, and never the answer.
Route routeFor(const Puzzle& puzzle, Goal goal, const Engine* chosen, size_t batchSize);

}  // namespace sudoku
