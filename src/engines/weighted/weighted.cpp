#include "engines/weighted/weighted.h"

#include <algorithm>

#include "engines/weighted/propagator.h"

namespace sudoku {
namespace weighted {
namespace {

constexpr uint64_t kGuessesPerCheck = 256;

// Puzzles with the same rules mostly come together, and share the work of this.
const Model& modelOf(const Puzzle& puzzle) {
  thread_local std::shared_ptr<const Rules> rules;
  thread_local std::unique_ptr<const Model> model;
  if (const std::shared_ptr<const Rules> wanted = puzzle.rules(); wanted != rules) {
    model = std::make_unique<const Model>(*wanted);
    rules = wanted;
  }
  return *model;
}

// A board is a mask for each cell. Those of the search lie one after another, so `board + cellCount`
// is free for a copy.
class Search {
 public:
  Search(const Puzzle& puzzle, Goal goal, const Stop& stop)
      : puzzle_(puzzle),
        model_(modelOf(puzzle)),
        cellCount_(model_.cellCount),
        goal_(goal),
        stop_(stop),
        propagator_(model_),
        boards_(std::make_unique_for_overwrite<Mask[]>((cellCount_ + 3) * cellCount_)),
        found_(cellCount_),
        weights_(cellCount_) {
    for (int cell = 0; cell < cellCount_; ++cell) {
      weights_[cell] = static_cast<float>(model_.constraintsOn[cell].count());
    }
  }

  Outcome run() {
    Mask* board = boards_.get();
    if (setUp(board) && mayHaveSolutions(board)) {
      goal_.kind == Goal::Kind::kFirst ? listInOrder(board, nullptr) : countAll(board);
    }
    if (outcome_.solutions >= goal_.limit) outcome_.ending = Ending::kEnough;
    outcome_.effort = effort_;
    return std::move(outcome_);
  }

 private:
  bool setUp(Mask* board) {
    for (int cell = 0; cell < cellCount_; ++cell) {
      const Digit given = puzzle_.givens[cell];
      board[cell] = given == kBlank ? model_.allDigits : 1U << indexOf(given);
      if (puzzle_.marks) board[cell] &= (*puzzle_.marks)[cell];
    }
    for (const Cage& cage : puzzle_.rules()->variant().cages) {
      if (cage.cells.size() == 1) board[cage.cells[0]] &= 1U << indexOf(cage.sum);
    }
    return propagator_.start(board);
  }

  // With no givens and no cages the digits are all alike, so one first row stands for any. Without
  // that, regions that cannot be filled would be tried with each.
  bool mayHaveSolutions(Mask* board) {
    if (puzzle_.givens.filledCount() > 0 || puzzle_.marks || puzzle_.hasCages()) return true;
    Mask* trial = copyOf(board);
    for (int cell = 0; cell < model_.size; ++cell) {
      if (!propagator_.restrict(trial, cell, 1U << cell)) return false;
    }
    return count(trial, 1) > 0;
  }

  Mask* copyOf(Mask* board) const { return std::copy_n(board, cellCount_, board + cellCount_) - cellCount_; }

  Grid gridOf(const Mask* board) const {
    Grid grid(puzzle_.shape());
    for (int cell = 0; cell < cellCount_; ++cell) grid[cell] = digitAt(std::countr_zero(board[cell]));
    return grid;
  }

  // The first guesses decide the size of the search, and are made before any conflict has been
  // seen. So a search that turns out long starts again, a few times, with what it has learned.
  void countAll(Mask* board) {
    uint64_t budget = TUNE(B0, 200);
    for (int start = 0; start <= TUNE(STARTS, 2); ++start, budget *= TUNE(BG, 4)) {
      lastDeadEnd_ = start == TUNE(STARTS, 2) ? kNoLimit : effort_.backtracks + budget;
      outcome_.solutions = count(copyOf(board), goal_.limit);
      if (effort_.backtracks < lastDeadEnd_ || outcome_.solutions >= goal_.limit) break;
    }
    if (outcome_.solutions > 0) outcome_.solution = gridOf(found_.data());
  }

  // Spoils the board, and leaves the last solution in found_.
  uint64_t count(Mask* board, uint64_t limit) {
    uint64_t solutions = 0;
    while (outcome_.isKnown() && effort_.backtracks < lastDeadEnd_) {
      const int cell = heaviestCell(board);
      if (cell < 0) {
        std::copy_n(board, cellCount_, found_.begin());
        return solutions + 1;
      }
      const Mask digit = board[cell] & -board[cell];
      Mask* trial = copyOf(board);
      noteGuess();
      if (tryDigits(trial, cell, digit)) solutions += count(trial, limit - solutions);
      if (solutions >= limit || !tryDigits(board, cell, ~digit)) break;
    }
    return solutions;
  }

  // Cells row by row, digits from 1 up. That order by itself would wander for ever, so it enters a
  // branch only when count() has found a solution there, or `witness` is one.
  void listInOrder(Mask* board, const Mask* witness) {
    const int cell = static_cast<int>(std::find_if_not(board, board + cellCount_, isSingle) - board);
    if (cell == cellCount_) {
      const Grid solution = gridOf(board);
      if (goal_.visit) (*goal_.visit)(solution);
      outcome_.record(solution, goal_.limit);
      return;
    }
    for (unsigned rest = board[cell]; rest != 0 && outcome_.ending == Ending::kExhausted; rest &= rest - 1) {
      const Mask digit = rest & -rest;
      Mask* trial = copyOf(board);
      noteGuess();
      if (!tryDigits(trial, cell, digit)) continue;
      if (witness && witness[cell] == digit) {
        listInOrder(trial, witness);
      } else if (count(copyOf(trial), 1) > 0) {
        listInOrder(trial, std::vector(found_).data());
      }
    }
  }

  void noteGuess() {
    if (++effort_.guesses % kGuessesPerCheck != 0) return;
    outcome_.ending = stop_.reason().value_or(outcome_.ending);
  }

  // Later conflicts weigh more than earlier ones.
  bool tryDigits(Mask* board, int cell, Mask digits) {
    if (propagator_.restrict(board, cell, digits)) return true;
    ++effort_.backtracks;
    weights_[cell] += bump_ * (TUNE(WB, 10) / 10.0F);
    if (const Constraint* culprit = propagator_.culprit()) {
      for (const Group& group : culprit->groups) {
        for (const int member : group.cells) weights_[member] += bump_ * (TUNE(WC, 3) / 10.0F);
      }
    } else {
      weights_[propagator_.emptiedCell()] += bump_ * (TUNE(WE, 10) / 10.0F);
    }
    bump_ *= 1 + TUNE(DECAY, 10) / 10000.0F;
    if (bump_ > 1e20F) {
      for (float& weight : weights_) weight = weight / bump_ + 1e-6F;
      bump_ = 1;
    }
    return false;
  }

  // The open cell with the most weight for its number of candidates, or -1.
  int heaviestCell(const Mask* board) const {
    static const auto kCounts = [] {
      std::array<uint8_t, 256> counts = {};
      for (unsigned i = 0; i < counts.size(); ++i) counts[i] = std::popcount(i);
      return counts;
    }();
    static const auto kShares = [] {
      std::array<float, kMaxSizeWithCages + 1> shares = {};
      for (size_t count = 2; count < shares.size(); ++count) shares[count] = __builtin_powf(count, -TUNE(POW, 10) / 10.0F);
      return shares;
    }();
    int best = -1;
    float most = 0;
    for (int cell = 0; cell < cellCount_; ++cell) {
      const float merit = weights_[cell] * kShares[kCounts[board[cell] & 255] + kCounts[board[cell] >> 8]];
      best = merit > most ? cell : best;
      most = std::max(most, merit);
    }
    return best;
  }

  const Puzzle& puzzle_;
  const Model& model_;
  const int cellCount_;
  const Goal goal_;
  const Stop& stop_;
  Propagator propagator_;
  std::unique_ptr<Mask[]> boards_;
  std::vector<Mask> found_;
  std::vector<float> weights_;
  float bump_ = 1;
  uint64_t lastDeadEnd_ = kNoLimit;
  Effort effort_;
  Outcome outcome_;
};

}  // namespace
}  // namespace weighted

Outcome solveWeighted(const Puzzle& puzzle, Goal goal, const Stop& stop) {
  return weighted::Search(puzzle, goal, stop).run();
}

}  // namespace sudoku
