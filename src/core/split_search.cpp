// The textbook search on several threads.
//
// Its steps cannot run side by side, since each placement depends on the one before. But the search
// is a walk through a tree, with a level for each blank and a branch for each digit that fits. A
// subtree is a puzzle of its own: the givens, and the digits on the way down to it.
//
//                     givens
//                 /            \                 The top of the tree is walked by one
//              1                  2              thread at a time.
//           /  |  \            /     \           Each subtree is searched by
//          A   B   C          D       E  ...     whichever thread is free.
//
// One branch of the first blank to each core would gain little: branches differ hugely in size, and
// those after the solution are work that one core never does. So:
//   1. The subtrees are many and small, and no thread is left long with the last of them.
//   2. They are handed out in order, so all threads work where the serial search would be.
//   3. Their outcomes are added up in order. If C has a solution, it counts only once A and B are
//      known to have none, and whatever was done in D is thrown away. So neither the answer nor the
//      counts depend on which thread was quicker.
#include "core/split_search.h"

#include <cassert>
#include <future>

#include "core/worker_pool.h"
#include "engines/textbook_board.h"

namespace sudoku {
namespace {

// More makes the subtrees smaller, so threads finish closer together, but each costs time to hand
// out.
constexpr uint64_t kVisitsPerThread = 64;

// In a count, a thread looks for at most one share of the limit in a subtree.
constexpr uint64_t kSharesOfALimit = 16;

constexpr std::chrono::milliseconds kTimeBetweenPolls(10);

// Walks the top of the tree as the textbook does, and pauses at each subtree.
//
// No one depth would suit all puzzles: the whole search may lie under a single node of the
// twentieth level. So the walk goes below a level the first `visits` times that it places a digit
// there. After that, each digit that it places there is the root of a subtree. As that many of its
// kind lie behind it, a subtree is likely to be a small part of the work so far. The subtrees start
// deep and tiny, and grow as the search goes on.
class TreeTop {
 public:
  TreeTop(const Grid& givens, uint64_t visits) : board_(toBoard(givens)), visits_(visits) {
    const Shape shape = givens.shape();
    for (int cell = 0; cell < shape.cellCount(); ++cell) {
      if (givens[cell] == kBlank) levels_.push_back({shape.rowOf(cell), shape.columnOf(cell)});
    }
  }

  // Returns false if no subtree is left.
  bool goToNextSubtree() {
    while (depth_ >= 0) {
      Level& level = levels_[depth_];
      if (!placeNext(level)) {
        ++backtracks_;
        --depth_;
      } else if (++level.placements > visits_ || &level == &levels_.back()) {
        return true;
      } else {
        ++depth_;
      }
    }
    return false;
  }

  Puzzle subtree() const { return Puzzle(toGrid(*board_)); }

  // The steps of the walk so far, which the serial search makes too.
  void addCountsTo(Outcome& total) const {
    if (!total.effort) return;
    total.effort->backtracks += backtracks_;
    for (const Level& level : levels_) {
      total.effort->guesses += level.placements;
      total.placements[level.row * board_->size + level.column] += level.placements;
    }
  }

 private:
  struct Level {
    int row;
    int column;
    uint64_t placements = 0;
  };

  // As the textbook's placeNum.
  bool placeNext(const Level& level) {
    int& cell = board_->cell[level.row][level.column];
    for (int digit = cell + 1; digit <= board_->size; ++digit) {
      if (checkRow(*board_, level.row, digit) && checkColumn(*board_, level.column, digit) &&
          checkSquare(*board_, level.row, level.column, digit)) {
        cell = digit;
        return true;
      }
    }
    cell = kBlank;
    return false;
  }

  std::unique_ptr<textbook::Board> board_;
  uint64_t visits_;
  std::vector<Level> levels_;
  int depth_ = 0;
  uint64_t backtracks_ = 0;
};

class SplitSearch {
 public:
  SplitSearch(const Engine& engine, const Grid& givens, Goal goal, const Stop& stop, int threads)
      : engine_(engine),
        goal_(goal),
        stop_(stop),
        threads_(threads),
        share_(std::max<uint64_t>(goal.limit / kSharesOfALimit, 1)),
        handedOut_(givens, kVisitsPerThread * threads),
        addedUp_(givens, kVisitsPerThread * threads) {
    if (!engine.countsEffort) return;
    total_.effort.emplace();
    total_.placements.resize(givens.cellCount());
  }

  // WorkerPool has the threads and the locks. One thread at a time is in take(), and one in add(),
  // which gets the subtrees in the order that they were taken. Only work() runs side by side.
  Outcome run() {
    WorkerPool<Worker, Searched>(
        {*this}, [this](const Searched& searched) { add(searched.outcome); }, [this] { callOff(); })
        .run(threads_);
    if (!isOver_) addedUp_.goToNextSubtree();  // there is none: it backtracks to the root
    addedUp_.addCountsTo(total_);
    return total_;
  }

  // Stops the work() of all threads. Any thread may call it.
  void callOff() { raiseFlag(calledOff_); }

 private:
  struct Searched {
    Outcome outcome;

    void clear() { outcome.ending = Ending::kInterrupted; }  // unless work() gets to search it
    size_t bytes() const { return sizeof *this + outcome.placements.size() * sizeof(uint64_t); }
  };

  struct Worker {
    SplitSearch& search;
    Puzzle subtree = {};

    Took take() {
      if (search.isOver_ || !search.handedOut_.goToNextSubtree()) return Took::kNothing;
      subtree = search.handedOut_.subtree();
      return Took::kMore;
    }

    void work(Searched& searched) const {
      const Stop stop({.seconds = std::nullopt, .interrupted = &search.calledOff_});
      if (!stop.reason()) searched.outcome = search.solve(subtree, search.share_, stop);
    }
  };

  Outcome solve(const Puzzle& subtree, uint64_t limit, const Stop& stop) const {
    return engine_.solve(subtree, {goal_.kind, limit}, stop);
  }

  uint64_t lacking() const { return goal_.limit - total_.solutions; }

  // Whether the search of the next subtree ended just where the serial search would leave it. A
  // thread cannot know how many solutions the subtrees before its own will have, so in a count it
  // may stop too soon or too late.
  bool isAsSerial(const Outcome& part) const {
    if (part.ending == Ending::kExhausted) return part.solutions < lacking();
    return part.ending == Ending::kEnough && part.solutions == lacking();
  }

  void add(const Outcome& part) {
    if (isOver_) return;
    addedUp_.goToNextSubtree();
    if (const auto reason = stop_.reason()) {
      total_.ending = *reason;
    } else {
      addToTotal(isAsSerial(part) ? part : solve(addedUp_.subtree(), lacking(), stop_));
    }
    isOver_ = total_.ending != Ending::kExhausted;
    // A thread that wants more solutions than are lacking might go on for hours after the last one
    // that matters. So the end of a count is searched here, by one thread.
    if (isOver_ || lacking() < share_) callOff();
  }

  void addToTotal(const Outcome& part) {
    if (total_.solutions == 0 && part.solutions > 0) total_.solution = part.solution;
    total_.solutions += part.solutions;
    total_.ending = part.ending;
    total_.addCost(part);
    std::ranges::transform(total_.placements, part.placements, total_.placements.begin(),
                           std::plus());
  }

  const Engine& engine_;
  const Goal goal_;
  const Stop& stop_;
  const int threads_;
  const uint64_t share_;  // the most solutions that work() looks for

  // The same walk twice. The first runs ahead; the second is where the serial search would be.
  TreeTop handedOut_;
  TreeTop addedUp_;

  Outcome total_;
  std::atomic<bool> isOver_ = false;
  volatile std::sig_atomic_t calledOff_ = 0;
};

}  // namespace

// The textbook's loop looks at one flag and at no clock. So this thread watches the clock and
// Ctrl-C, and raises that flag.
Outcome splitSearch(const Engine& engine, const Puzzle& puzzle, Goal goal, const Stop& stop,
                    int threads) {
  assert(engine.walksTextbookTree);
  if (puzzle.givens.filledCount() == puzzle.givens.cellCount()) {
    return engine.solve(puzzle, goal, stop);  // no blank, so no tree
  }
  SplitSearch search(engine, puzzle.givens, goal, stop, threads);
  std::future<Outcome> outcome = std::async(std::launch::async, [&] { return search.run(); });
  while (outcome.wait_for(kTimeBetweenPolls) != std::future_status::ready) {
    if (stop.reason()) search.callOff();
  }
  return outcome.get();
}

}  // namespace sudoku
