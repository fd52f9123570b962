#include "engines/ordered/ordered.h"

#include "engines/filter/candidates.h"
#include "engines/ordered/backjumper.h"
#include "engines/ordered/path.h"

namespace sudoku {
namespace {

// Backtracks in a row without a solution.
constexpr uint64_t kPatienceBeforeAdvice = 1000;
constexpr uint64_t kPatienceOfATry = 32;

template <class Set>
class OrderedSearch {
 public:
  OrderedSearch(const Grid& puzzle, uint64_t limit, const Stop& stop)
      : cellCount_(puzzle.cellCount()),
        limit_(limit),
        stop_(stop),
        candidates_(puzzle),
        backjumper_(
            puzzle.shape(), [this](size_t checkpoint) { return candidates_.residueAt(checkpoint); },
            limit == 1, stop) {}

  Outcome run(bool takesAdvice) {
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
        const Grid solution = outcome.solutions == 0 ? candidates_.solvedCells() : Grid();
        if (outcome.record(solution, limit_)) break;
        fruitless = 0;
      } else {
        ++effort.backtracks;
        ++fruitless;
      }
      if (!takesAdvice && fruitless > kPatienceOfATry) ending = Ending::kStalled;
      if (fruitless > kPatienceBeforeAdvice && path_.size() > 0) {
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
    const int digit = candidates_.at(cell_).lowest();
    path_.push({{static_cast<uint16_t>(cell_), static_cast<uint8_t>(digit)}, true},
               candidates_.checkpoint());
    return candidates_.place(cell_, digit);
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
    latest.holds = false;
    cell_ = latest.candidate.cell;
    candidates_.undoTo(path_.checkpoints.back());
    return candidates_.forbid(cell_, latest.candidate.digit);
  }

  const int cellCount_;
  const uint64_t limit_;
  const Stop& stop_;
  Candidates<Set> candidates_;
  Backjumper backjumper_;
  Path path_;
  int cell_ = 0;  // all before it are solved
};

Outcome search(const Grid& puzzle, Goal goal, const Stop& stop, bool takesAdvice) {
  if (puzzle.size() <= NarrowDigitSet::kCapacity) {
    return OrderedSearch<NarrowDigitSet>(puzzle, goal.limit, stop).run(takesAdvice);
  }
  return OrderedSearch<WideDigitSet>(puzzle, goal.limit, stop).run(takesAdvice);
}

}  // namespace

Outcome solveOrdered(const Grid& puzzle, Goal goal, const Stop& stop) {
  return search(puzzle, goal, stop, true);
}

Outcome tryOrdered(const Grid& puzzle, Goal goal, const Stop& stop) {
  return search(puzzle, goal, stop, false);
}

}  // namespace sudoku
