#include "engines/weighted/weighted.h"

#include <algorithm>

#include "engines/sat/sat.h"
#include "engines/weighted/propagator.h"
#include "rules/rule.h"

namespace sudoku {
namespace weighted {
namespace {

constexpr uint64_t kGuessesPerCheck = 256;
constexpr uint64_t kGuessesPerWaking = 1024;
constexpr uint64_t kGuessesBeforeDoubt = 2048;  // of the regions

// When a search asks whether to start again, and the share of its tree that it must have behind it.
constexpr uint64_t kDeadEndsAtFirstReview = 32;  // then twice as many each time
constexpr uint64_t kDeadEndsAtLastReview = 4096;
constexpr float kFairProgress = 0.05F;

constexpr float kWeightOfCulprit = 4;  // shared among the cells of each of its groups
constexpr float kGrowthOfWeight = 1.0005F;

// By the number of candidates, to the power of -1.7; nothing for a solved cell.
constexpr std::array<float, kMaxSizeWithConstraints + 1> kScarcity = {
    0,      0,      .3078F, .1545F, .0947F, .0648F, .0475F, .0366F, .0292F,
    .0239F, .0200F, .0170F, .0146F, .0128F, .0113F, .0100F, .0090F};

// The same for the summed weight of a digit's places in a unit, by their number.
constexpr std::array<float, 5> kScarcityOfPlaces = {0, 0, .46F, .108F, .046F};

constexpr auto kBitCounts = [] {
  std::array<uint8_t, 256> counts = {};
  for (unsigned byte = 0; byte < counts.size(); ++byte) counts[byte] = std::popcount(byte);
  return counts;
}();

int countOf(Mask digits) {
  return kBitCounts[digits & 255] + kBitCounts[digits >> 8];
}

// With no givens the digits are all alike, so one first row stands for any. A search that does not
// know this would try regions that cannot be filled with each.
bool cannotBeFilled(const Rules& rules, const Stop& stop) {
  Variant variant = rules.variant();
  std::erase_if(variant.clues, [](const Clue& clue) { return !clue.rule->makesOnlyUnits; });
  Puzzle bare(Grid(rules.shape()), std::make_shared<const Rules>(rules.shape(), variant));
  for (int column = 0; column < bare.givens.size(); ++column) bare.givens[column] = digitAt(column);
  return solveSat(bare, Goal::any(), stop).status() == Status::kNone;
}

// Lines and dots pass a digit on from cell to cell, so following its places pays: a hard renban
// takes a sixth of the guesses. Sums are the other way round, and a killer would take up to six
// times as many.
float trustInPlaces(const Puzzle& puzzle, const Model& model) {
  if (!puzzle.hasConstraints()) return 0;
  return 1 - 2 * static_cast<float>(model.summed.count()) / static_cast<float>(model.cellCount);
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

// A digit to try in a cell. It is one of `ways`: the cell's candidates, or the digit's places in a
// unit.
struct Guess {
  int cell = -1;
  Mask digit = 0;
  int ways = 0;
};

class Search {
 public:
  Search(const Puzzle& puzzle, Goal goal, const Stop& stop)
      : puzzle_(puzzle),
        model_(modelOf(puzzle)),
        cellCount_(model_.cellCount),
        trustInPlaces_(trustInPlaces(puzzle, model_)),
        goal_(goal),
        stop_(stop),
        propagator_(model_),
        weights_(cellCount_) {
    for (int cell = 0; cell < cellCount_; ++cell) {
      const size_t links = model_.links.empty() ? 0 : model_.links[cell].size();
      weights_[cell] = static_cast<float>(model_.constraintsOn[cell].count() + links);
    }
  }

  Outcome run() {
    Board board;
    if (setUp(board)) {
      goal_.kind == Goal::Kind::kFirst ? listInOrder(board, nullptr) : countAll(board);
    }
    if (outcome_.solutions >= goal_.limit) outcome_.ending = Ending::kEnough;
    outcome_.effort = effort_;
    return std::move(outcome_);
  }

 private:
  bool setUp(Board& board) {
    for (int cell = 0; cell < cellCount_; ++cell) {
      const Digit given = puzzle_.givens[cell];
      board.cells[cell] = given == kBlank ? model_.allDigits : 1U << indexOf(given);
      board.cells[cell] &= model_.allowed[cell];
      if (puzzle_.marks) board.cells[cell] &= (*puzzle_.marks)[cell];
    }
    return propagator_.start(board);
  }

  bool goesOn() const { return outcome_.ending == Ending::kExhausted && !isHopeless_; }

  Grid gridOf(const Board& board) const {
    Grid grid(puzzle_.shape());
    for (int cell = 0; cell < cellCount_; ++cell)
      grid[cell] = digitAt(std::countr_zero(board.cells[cell]));
    return grid;
  }

  // The first guesses decide the size of the search, and are made before any conflict has been
  // seen. So a search that makes poor progress starts again, with the weights that it has learned.
  void countAll(const Board& board) {
    nextReview_ = kDeadEndsAtFirstReview;
    do {
      isRestarting_ = false;
      progress_ = 0;
      Board copy = board;
      outcome_.solutions = count(copy, goal_.limit);
    } while (isRestarting_ && goesOn());
    if (outcome_.solutions > 0) outcome_.solution = gridOf(found_);
  }

  void review() {
    isRestarting_ = progress_ < kFairProgress;
    nextReview_ = nextReview_ < kDeadEndsAtLastReview ? 2 * nextReview_ : kNoLimit;
  }

  // Spoils the board, and leaves the last solution in found_. `share` is the board's part of the
  // whole tree, supposing that the ways of a guess lead to trees of one size.
  uint64_t count(Board& board, uint64_t limit, float share = 1) {
    uint64_t solutions = 0;
    while (goesOn() && !isRestarting_) {
      const auto [cell, digit, ways] = nextGuess(board);
      if (cell < 0) {
        found_ = board;
        nextReview_ = kNoLimit;  // no solution is counted twice
        return solutions + 1;
      }
      const float part = share / static_cast<float>(ways);
      const float progress = progress_;
      Board trial = board;
      noteGuess();
      if (tryDigits(trial, cell, digit)) solutions += count(trial, limit - solutions, part);
      progress_ = progress + part;
      share -= part;
      if (solutions >= limit || isRestarting_ || !tryDigits(board, cell, ~digit)) break;
      if (effort_.backtracks >= nextReview_) review();
    }
    return solutions;
  }

  // Cells row by row, digits from 1 up. That order by itself would wander for ever, so it enters a
  // branch only when count() has found a solution there, or `witness` is one.
  void listInOrder(const Board& board, const Board* witness) {
    int cell = 0;
    while (cell < cellCount_ && isSingle(board.cells[cell])) ++cell;
    if (cell == cellCount_) {
      const Grid solution = gridOf(board);
      if (goal_.visit) (*goal_.visit)(solution);
      outcome_.record(solution, goal_.limit);
      return;
    }
    for (unsigned rest = board.cells[cell]; rest != 0 && goesOn(); rest &= rest - 1) {
      const Mask digit = rest & -rest;
      Board trial = board;
      noteGuess();
      if (!tryDigits(trial, cell, digit)) continue;
      if (witness && witness->cells[cell] == digit) {
        listInOrder(trial, witness);
      } else if (Board copy = trial; count(copy, 1) > 0) {
        copy = found_;
        listInOrder(trial, &copy);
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
  bool tryDigits(Board& board, int cell, Mask digits) {
    if (propagator_.restrict(board, cell, digits)) return true;
    ++effort_.backtracks;
    weights_[cell] += bump_;
    if (const Constraint* culprit = propagator_.culprit()) {
      for (const Group& group : culprit->groups) {
        const float bump = bump_ * kWeightOfCulprit / static_cast<float>(group.cells.size());
        for (const int member : group.cells) weights_[member] += bump;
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

  // The open cell with the most weight for its number of candidates; none if the board is solved.
  Guess nextGuess(const Board& board) const {
    int best = -1;
    float most = 0;
    for (int cell = 0; cell < cellCount_; ++cell) {
      const float merit = weights_[cell] * kScarcity[countOf(board.cells[cell])];
      best = merit > most ? cell : best;
      most = std::max(most, merit);
    }
    if (best < 0) return {};
    const Mask digits = board.cells[best];
    Guess guess = {best, static_cast<Mask>(digits & -digits), countOf(digits)};
    if (effort_.backtracks >= kDeadEndsAtFirstReview && trustInPlaces_ > 0)
      weighPlaces(board, most / trustInPlaces_, guess);
    return guess;
  }

  // A digit with few places in a unit, all of them heavy, may be the better guess.
  [[gnu::noinline]] void weighPlaces(const Board& board, float most, Guess& guess) const {
    for (const auto& [list, cells] : model_.units) {
      std::array<unsigned, 5> above = {};  // the digits with more places than the index
      for (const int cell : list) {
        const unsigned digits = board.cells[cell];
        above = {above[0] | digits, above[1] | (above[0] & digits), above[2] | (above[1] & digits),
                 above[3] | (above[2] & digits), above[4] | (above[3] & digits)};
      }
      for (unsigned rest = above[1] & ~above[4]; rest != 0; rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        const Bits places = cells & board.places[index];
        const int ways = 2 + static_cast<int>((above[2] >> index & 1) + (above[3] >> index & 1));
        float weight = 0;
        places.forEach([&](int cell) { weight += weights_[cell]; });
        // The lowest and highest digits have the fewest partners on a line, and so decide most.
        weight *= 1 + 0.15F * static_cast<float>(std::abs(2 * index + 1 - model_.size));
        if (weight * kScarcityOfPlaces[ways] <= most) continue;
        most = weight * kScarcityOfPlaces[ways];
        const auto weightOf = [&](int cell) { return weights_[cell]; };
        guess = {std::ranges::max(places.list(), {}, weightOf), static_cast<Mask>(1U << index),
                 ways};
      }
    }
  }

  const Puzzle& puzzle_;
  const Model& model_;
  const int cellCount_;
  const float trustInPlaces_;
  const Goal goal_;
  const Stop& stop_;
  Propagator propagator_;
  Board found_;
  std::vector<float> weights_;
  float bump_ = 1;
  uint64_t nextReview_ = kNoLimit;  // in dead ends
  float progress_ = 0;
  bool isRestarting_ = false;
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
