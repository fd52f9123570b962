#include "core/repair.h"

#include <algorithm>

#include "core/solver.h"

namespace sudoku {
namespace {

// Nobody asked for this advice, so it may not keep them waiting long.
constexpr double kMostSeconds = 5;

// Many searches under one time limit.
class Trials {
 public:
  explicit Trials(Limits limits)
      : seconds_(std::min(limits.seconds.value_or(kMostSeconds), kMostSeconds)), limits_(limits) {}

  bool isCutShort() const { return isCutShort_; }

  bool mayGoOn() {
    const bool isOver = *limits_.interrupted || secondsSince(start_) >= seconds_;
    isCutShort_ |= isOver;
    return !isOver;
  }

  std::vector<Outcome> run(std::span<const Puzzle> puzzles, Goal goal) {
    limits_.seconds = seconds_ / static_cast<double>(puzzles.size() + 1);
    std::vector<Outcome> outcomes = Solver(nullptr, limits_).run(puzzles, goal);
    isCutShort_ |= !std::ranges::all_of(outcomes, &Outcome::isKnown);
    return outcomes;
  }

 private:
  const Clock::time_point start_ = Clock::now();
  const double seconds_;
  Limits limits_;
  bool isCutShort_ = false;
};

std::vector<Puzzle> withOtherDigits(const Puzzle& puzzle, int cell, Digit lowest, Digit except) {
  std::vector<Puzzle> changed;
  for (int digit = lowest; digit <= puzzle.givens.size(); ++digit) {
    if (digit != except) changed.emplace_back(puzzle).givens[cell] = digit;
  }
  return changed;
}

std::vector<Puzzle> slipsUndone(const Puzzle& puzzle, int cell) {
  std::vector<Puzzle> changed = withOtherDigits(puzzle, cell, kBlank, puzzle.givens[cell]);
  const auto exchangeWith = [&](int other) {
    Grid& givens = changed.emplace_back(puzzle).givens;
    std::swap(givens[cell], givens[other]);
  };
  const int column = puzzle.shape().columnOf(cell);
  if (column > 0 && puzzle.givens[cell - 1] == kBlank) exchangeWith(cell - 1);
  if (column + 1 < puzzle.givens.size()) exchangeWith(cell + 1);
  return changed;
}

}  // namespace

Findings<Repair> findRepairs(const Puzzle& puzzle, const Limits& limits) {
  Trials trials(limits);
  std::vector<Repair> repairs;
  for (int cell = 0; cell < puzzle.givens.cellCount() && trials.mayGoOn(); ++cell) {
    if (puzzle.givens[cell] == kBlank) continue;
    const std::vector<Puzzle> changed = slipsUndone(puzzle, cell);
    const std::vector<Outcome> outcomes = trials.run(changed, Goal::prove());
    for (size_t i = 0; i < changed.size(); ++i) {
      if (outcomes[i].solutions == 0) continue;
      repairs.push_back({cell, changed[i].givens, outcomes[i].status() == Status::kUnique});
    }
  }
  std::ranges::stable_sort(repairs, {}, [](const Repair& repair) {
    return std::pair(!repair.isUnique, gapsInSymmetry(repair.mended).size());
  });
  return {std::move(repairs), !trials.isCutShort()};
}

Findings<int> findOpenCells(const Puzzle& puzzle, const Grid& solution, const Limits& limits) {
  Trials trials(limits);
  std::vector<bool> isOpen(puzzle.givens.cellCount());
  for (int cell = 0; cell < puzzle.givens.cellCount() && trials.mayGoOn(); ++cell) {
    if (puzzle.givens[cell] != kBlank || isOpen[cell]) continue;
    for (const Outcome& outcome :
         trials.run(withOtherDigits(puzzle, cell, 1, solution[cell]), Goal::any())) {
      for (int other = 0; outcome.solutions > 0 && other < puzzle.givens.cellCount(); ++other) {
        if (outcome.solution[other] != solution[other]) isOpen[other] = true;
      }
    }
  }
  Findings<int> open = {{}, !trials.isCutShort()};
  for (int cell = 0; cell < puzzle.givens.cellCount(); ++cell) {
    if (isOpen[cell]) open.items.push_back(cell);
  }
  return open;
}

std::vector<int> gapsInSymmetry(const Grid& givens) {
  std::vector<int> gaps;
  const int last = givens.cellCount() - 1;
  for (int cell = 0; cell <= last; ++cell) {
    if (givens[cell] == kBlank && givens[last - cell] != kBlank) gaps.push_back(cell);
  }
  return gaps;
}

}  // namespace sudoku
