#include "engines/ordered/ordered.h"

#include <vector>

#include "engines/ordered/candidates.h"

namespace sudoku {
namespace {

struct Decision {
  int cell;
  int digit;
  size_t mark;
};

template <class Set>
Outcome search(const Grid& puzzle, uint64_t limit, const Stop& stop) {
  Outcome outcome;
  Effort& effort = outcome.effort.emplace();
  Candidates<Set> candidates(puzzle);
  std::vector<Decision> stack;
  bool alive = candidates.propagate();
  for (int cell = 0;;) {
    if (const auto reason = stop.reason()) {
      outcome.ending = *reason;
      break;
    }
    if (alive) {
      while (cell < puzzle.cellCount() && !candidates.isOpen(cell)) ++cell;
      if (cell < puzzle.cellCount()) {
        stack.push_back({cell, candidates.at(cell).lowest(), candidates.mark()});
        ++effort.guesses;
        alive = candidates.place(cell, stack.back().digit);
        continue;
      }
      if (outcome.record(candidates.solvedCells(), limit)) break;
    } else {
      ++effort.backtracks;
    }
    if (stack.empty()) break;
    const Decision last = stack.back();
    stack.pop_back();
    candidates.undoTo(last.mark);
    cell = last.cell;
    alive = candidates.forbid(cell, last.digit);
  }
  return outcome;
}

}  // namespace

Outcome solveOrdered(const Grid& puzzle, Goal goal, const Stop& stop) {
  if (puzzle.size() <= NarrowDigitSet::kCapacity) {
    return search<NarrowDigitSet>(puzzle, goal.limit, stop);
  }
  return search<WideDigitSet>(puzzle, goal.limit, stop);
}

}  // namespace sudoku
