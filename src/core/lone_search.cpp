#include "core/lone_search.h"

#include <system_error>

#include "core/split_search.h"

namespace sudoku {
namespace {

// More would wait for each other at the top of the tree, and each takes memory.
constexpr int kMostThreadsForASplit = 64;

// Under a time limit of fewer head starts than this, one thread gets about as far as several.
constexpr int kHeadStartsToBreakEven = 10;

// Most searches are over before threads could start. So one thread tries first, for about as long
// as a split would cost: it makes subtrees for each blank, and each is a copy of all the cells.
// That is 5 ms for a 9x9 with 64 blanks.
double headStartFor(const Grid& givens) {
  constexpr double kSecondsPerBlankAndCell = 1e-6;
  return kSecondsPerBlankAndCell * (givens.cellCount() - givens.filledCount()) * givens.cellCount();
}

class Running {
 public:
  explicit Running(std::atomic<int>& searches) : searches_(searches) { ++searches_; }
  ~Running() { --searches_; }
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;

  bool isAlone() const { return searches_ == 1; }

 private:
  std::atomic<int>& searches_;
};

}  // namespace

Outcome LoneSearch::run(const Engine& engine, const Puzzle& puzzle, Goal goal,
                        const Stop& stop) const {
  if (threads_ == 1 || !engine.walksTextbookTree) return engine.solve(puzzle, goal, stop);
  const Running running(*running_);
  const double headStart = headStartFor(puzzle.givens);
  Limits limits = stop.limits();
  const bool hasTime = !limits.seconds || *limits.seconds > kHeadStartsToBreakEven * headStart;
  if (!hasTime || !running.isAlone()) return engine.solve(puzzle, goal, stop);
  try {
    limits.seconds = headStart;
    Outcome outcome = engine.solve(puzzle, goal, Stop(limits));
    if (outcome.ending != Ending::kTimeLimit) return outcome;
    // The first puzzle of a file seems alone until the other threads have started on theirs.
    if (!running.isAlone()) return engine.solve(puzzle, goal, stop);
    return splitSearch(engine, puzzle, goal, stop, std::min(threads_, kMostThreadsForASplit));
  } catch (const std::system_error&) {
    return engine.solve(puzzle, goal, stop);  // the system allows no more threads, or no timer
  }
}

}  // namespace sudoku
