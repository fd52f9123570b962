#include "engines/ordered/ordered.h"

#include <cassert>

#include "engines/filter/candidates.h"
#include "engines/ordered/backjumper.h"
#include "engines/ordered/path.h"

namespace sudoku {
namespace {

constexpr uint64_t kDeadEndsBeforeJump = 1000;  // in a row, without a solution

template <class Set>
class OrderedSearch {
 public:
  OrderedSearch(const Puzzle& puzzle, Goal goal, const Stop& stop)
      : cellCount_(puzzle.givens.cellCount()),
        goal_(goal),
        stop_(stop),
        candidates_(puzzle),
        backjumper_(
            puzzle.shape(), [this](size_t checkpoint) { return candidates_.residueAt(checkpoint); },
            goal.limit == 1, stop) {}

  Outcome run() {
    Outcome outcome;
    Effort& effort = outcome.effort.emplace();
    uint64_t fruitless = 0;
    bool alive = candidates_.propagate();
    std::optional<Ending> ending;
    while (!(ending = stop_.reason())) {
      if (alive && findOpenCell()) {
        ++effort.guesses;
        alive = tryLowestDigit();
        continue;
      }
      if (alive) {
        // Only the first is kept, so later ones need not be written out.
        const Grid solution =
            outcome.solutions == 0 || goal_.visit ? candidates_.solvedCells() : Grid();
        if (goal_.visit) (*goal_.visit)(solution);
        if (outcome.record(solution, goal_.limit)) break;
        fruitless = 0;
      } else {
        ++effort.backtracks;
        ++fruitless;
      }
      if (fruitless > goal_.patience) ending = Ending::kStalled;
      if (fruitless > kDeadEndsBeforeJump && path_.size() > 0) {
        fruitless = 0;
        path_.shortenTo(backjumper_.hopelessLength(path_));
        if (backjumper_.isOutOfMemory()) ending = Ending::kMemoryLimit;
      }
      if (ending || !dropEndedTrials()) break;
      alive = endLatestTrial();
    }
    outcome.ending = ending.value_or(outcome.ending);
    return outcome;
  }

 private:
  bool findOpenCell() {
    while (cell_ < cellCount_ && !candidates_.isOpen(cell_)) ++cell_;
    return cell_ < cellCount_;
  }

  bool tryLowestDigit() {
    const Candidate lowest = candidates_.lowestIn(cell_);
    path_.push({lowest, true}, candidates_.checkpoint());
    return candidates_.place(lowest);
  }

  // False if no digit is on trial any more.
  bool dropEndedTrials() {
    size_t length = path_.size();
    while (length > 0 && !path_.literals[length - 1].holds) --length;
    path_.shortenTo(length);
    return length > 0;
  }

  bool endLatestTrial() {
    backjumper_.notePathLength(path_.size() - 1);
    Literal& latest = path_.literals.back();
    assert(latest.holds);
    latest.holds = false;
    cell_ = latest.candidate.cell;
    candidates_.undoTo(path_.checkpoints.back());
    return candidates_.forbid(latest.candidate);
  }

  const int cellCount_;
  const Goal goal_;
  const Stop& stop_;
  Candidates<Set> candidates_;
  Backjumper backjumper_;
  Path path_;
  int cell_ = 0;  // all before it are solved
};

}  // namespace

Outcome solveOrdered(const Puzzle& puzzle, Goal goal, const Stop& stop) {
  if (puzzle.givens.size() <= NarrowDigitSet::kCapacity) {
    return OrderedSearch<NarrowDigitSet>(puzzle, goal, stop).run();
  }
  return OrderedSearch<WideDigitSet>(puzzle, goal, stop).run();
}

}  // namespace sudoku
