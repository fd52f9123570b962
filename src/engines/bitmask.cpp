#include "engines/bitmask.h"

#include <vector>

#include "engines/digit_set.h"

namespace sudoku {
namespace {

constexpr uint64_t kBacktracksPerPoll = 1 << 16;

template <class Set>
class BitmaskSearch {
 public:
  explicit BitmaskSearch(const Grid& givens)
      : grid_(givens), unused_(givens.shape().unitCount(), Set::below(givens.size())) {
    for (int cell = 0; cell < givens.cellCount(); ++cell) {
      const std::array<int, 3> units = givens.shape().unitsOf(cell);
      if (givens[cell] == kBlank) {
        blanks_.push_back({.cell = cell, .units = units});
      } else {
        for (const int unit : units) unused_[unit].erase(indexOf(givens[cell]));
      }
    }
  }

  [[gnu::noinline]] Outcome run(uint64_t limit, const Stop& stop) {
    Outcome outcome;
    uint64_t backtracks = 0;
    Blank* const first = blanks_.data();
    Blank* const end = first + blanks_.size();
    Blank* at = first;
    if (at != end) arriveAt(*at);
    while (true) {
      if (at == end) {
        if (outcome.record(filledGrid(), limit)) break;
      } else if (!at->untried.empty()) {
        placeNext(*at);
        if (++at != end) arriveAt(*at);
        continue;
      } else if (++backtracks % kBacktracksPerPoll == 0) {
        if (const auto reason = stop.reason()) {
          outcome.ending = *reason;
          break;
        }
      }
      if (at == first) break;
      takeBack(*--at);
    }
    addStatistics(backtracks, outcome);
    return outcome;
  }

 private:
  struct Blank {
    int cell;
    std::array<int, 3> units;
    Set untried = {};
    int index = 0;  // of the digit that it holds
    uint64_t placements = 0;
  };

  // These two ANDs do the work of all the textbook's checks for the cell.
  void arriveAt(Blank& blank) {
    blank.untried = unused_[blank.units[0]] & unused_[blank.units[1]] & unused_[blank.units[2]];
  }

  void placeNext(Blank& blank) {
    blank.index = blank.untried.takeLowest();
    ++blank.placements;
    for (const int unit : blank.units) unused_[unit].erase(blank.index);
  }

  void takeBack(const Blank& blank) {
    for (const int unit : blank.units) unused_[unit].insert(blank.index);
  }

  const Grid& filledGrid() {
    for (const Blank& blank : blanks_) grid_[blank.cell] = digitAt(blank.index);
    return grid_;
  }

  void addStatistics(uint64_t backtracks, Outcome& outcome) const {
    outcome.effort = Effort{.backtracks = backtracks};
    outcome.placements.resize(grid_.cellCount());
    for (const Blank& blank : blanks_) {
      outcome.placements[blank.cell] = blank.placements;
      outcome.effort->guesses += blank.placements;
    }
  }

  Grid grid_;
  std::vector<Set> unused_;  // per unit
  std::vector<Blank> blanks_;
};

}  // namespace

Outcome solveBitmask(const Puzzle& puzzle, Goal goal, const Stop& stop) {
  if (puzzle.givens.size() <= NarrowDigitSet::kCapacity) {
    return BitmaskSearch<NarrowDigitSet>(puzzle.givens).run(goal.limit, stop);
  }
  return BitmaskSearch<WideDigitSet>(puzzle.givens).run(goal.limit, stop);
}

}  // namespace sudoku
