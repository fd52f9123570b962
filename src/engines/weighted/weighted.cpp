#include "engines/weighted/weighted.h"

#include <algorithm>

#include "engines/sat/sat.h"
#include "engines/weighted/propagator.h"

namespace sudoku {
namespace weighted {
namespace {

constexpr uint64_t kGuessesPerCheck = 256;
constexpr uint64_t kGuessesPerWaking = 1024;
constexpr uint64_t kGuessesBeforeDoubt = 2048;  // of the regions
constexpr std::array<uint64_t, 2> kDeadEndsBeforeRestart = {200, 800};

constexpr float kShareOfCulprit = 0.3F;  // of a conflict's weight, for each cell of its constraint
constexpr float kGrowthOfWeight = 1.001F;

// By the number of candidates, to the power of -1.3; nothing for a solved cell.
constexpr std::array<float, kMaxSizeWithCages + 1> kShares = {
    0,     0,     .406F, .240F, .165F, .123F, .097F, .080F, .067F,
    .057F, .050F, .044F, .040F, .036F, .032F, .030F, .027F};

constexpr auto kBitCounts = [] {
  std::array<uint8_t, 256> counts = {};
  for (unsigned byte = 0; byte < counts.size(); ++byte) counts[byte] = std::popcount(byte);
  return counts;
}();

// With no givens the digits are all alike, so one first row stands for any. A search that does not
// know this would try regions that cannot be filled with each.
bool cannotBeFilled(const Rules& rules, const Stop& stop) {
  Variant variant = rules.variant();
  variant.cages.clear();
  Puzzle bare(Grid(rules.shape()), std::make_shared<const Rules>(rules.shape(), variant));
  for (int column = 0; column < bare.givens.size(); ++column) bare.givens[column] = digitAt(column);
  return solveSat(bare, Goal::any(), stop).status() == Status::kNone;
}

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

// A board is a mask for each cell. Those of the search lie one after another, so `board +
// cellCount` is free for a copy.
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
    if (setUp(board)) {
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

  bool goesOn() const { return outcome_.ending == Ending::kExhausted && !isHopeless_; }

  Mask* copyOf(Mask* board) const {
    std::copy_n(board, cellCount_, board + cellCount_);
    return board + cellCount_;
  }

  Grid gridOf(const Mask* board) const {
    Grid grid(puzzle_.shape());
    for (int cell = 0; cell < cellCount_; ++cell)
      grid[cell] = digitAt(std::countr_zero(board[cell]));
    return grid;
  }

  // The first guesses decide the size of the search, and are made before any conflict has been
  // seen. So a search that turns out long starts again, a few times, with what it has learned.
  void countAll(Mask* board) {
    for (size_t start = 0; goesOn(); ++start) {
      lastDeadEnd_ = start < kDeadEndsBeforeRestart.size()
                         ? effort_.backtracks + kDeadEndsBeforeRestart[start]
                         : kNoLimit;
      outcome_.solutions = count(copyOf(board), goal_.limit);
      if (effort_.backtracks < lastDeadEnd_ || outcome_.solutions >= goal_.limit) break;
    }
    if (outcome_.solutions > 0) outcome_.solution = gridOf(found_.data());
  }

  // Spoils the board, and leaves the last solution in found_.
  uint64_t count(Mask* board, uint64_t limit) {
    uint64_t solutions = 0;
    while (goesOn() && effort_.backtracks < lastDeadEnd_) {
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
    const int cell =
        static_cast<int>(std::find_if_not(board, board + cellCount_, isSingle) - board);
    if (cell == cellCount_) {
      const Grid solution = gridOf(board);
      if (goal_.visit) (*goal_.visit)(solution);
      outcome_.record(solution, goal_.limit);
      return;
    }
    for (unsigned rest = board[cell]; rest != 0 && goesOn(); rest &= rest - 1) {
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
    if (effort_.guesses % kGuessesPerWaking == 0) propagator_.wakeAll();
    if (effort_.guesses == kGuessesBeforeDoubt && !puzzle_.rules()->variant().regions.empty()) {
      isHopeless_ = cannotBeFilled(*puzzle_.rules(), stop_);
    }
    outcome_.ending = stop_.reason().value_or(outcome_.ending);
  }

  // Later conflicts weigh more than earlier ones.
  bool tryDigits(Mask* board, int cell, Mask digits) {
    if (propagator_.restrict(board, cell, digits)) return true;
    ++effort_.backtracks;
    weights_[cell] += bump_;
    if (const Constraint* culprit = propagator_.culprit()) {
      for (const Group& group : culprit->groups) {
        for (const int member : group.cells) weights_[member] += bump_ * kShareOfCulprit;
      }
    } else {
      weights_[propagator_.emptiedCell()] += bump_;
    }
    bump_ *= kGrowthOfWeight;
    if (bump_ > 1e20F) {
      for (float& weight : weights_) weight = weight / bump_ + 1e-6F;
      bump_ = 1;
    }
    return false;
  }

  // The open cell with the most weight for its number of candidates, or -1.
  int heaviestCell(const Mask* board) const {
    int best = -1;
    float most = 0;
    for (int cell = 0; cell < cellCount_; ++cell) {
      const float merit =
          weights_[cell] * kShares[kBitCounts[board[cell] & 255] + kBitCounts[board[cell] >> 8]];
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
  bool isHopeless_ = false;
  Effort effort_;
  Outcome outcome_;
};

}  // namespace
}  // namespace weighted

Outcome solveWeighted(const Puzzle& puzzle, Goal goal, const Stop& stop) {
  return weighted::Search(puzzle, goal, stop).run();
}

}  // namespace sudoku
