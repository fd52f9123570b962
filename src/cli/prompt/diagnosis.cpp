#include "cli/prompt/diagnosis.h"

#include <algorithm>

#include "engines/solver.h"

namespace sudoku::prompt {
namespace {

// Nobody asked for this advice, so it may not keep them waiting long.
constexpr double kMostSeconds = 5;

// Many searches under one time limit.
class Trials {
 public:
  explicit Trials(const Limits& limits)
      : stop_(Limits{std::min(limits.seconds.value_or(kMostSeconds), kMostSeconds),
                     limits.interrupted}) {}

  bool isCutShort() const { return isCutShort_; }

  std::vector<Outcome> run(const std::vector<Grid>& puzzles, Goal goal) {
    std::vector<Outcome> outcomes(puzzles.size());
    std::vector<Job> jobs(puzzles.size());
    for (size_t i = 0; i < jobs.size(); ++i) jobs[i] = {&puzzles[i], &outcomes[i]};
    Limits each = stop_.limits();
    each.seconds = each.seconds.value_or(0) / static_cast<double>(jobs.size() + 1);
    Solver(nullptr, each).run(jobs, goal);
    isCutShort_ |= !std::ranges::all_of(outcomes, &Outcome::isKnown);
    return outcomes;
  }

  bool mayGoOn() {
    const bool isOver = stop_.reason().has_value();
    isCutShort_ |= isOver;
    return !isOver;
  }

 private:
  Stop stop_;
  bool isCutShort_ = false;
};

std::vector<Grid> withOtherDigits(const Grid& puzzle, int cell, int lowest, Digit except) {
  std::vector<Grid> variants;
  for (int digit = lowest; digit <= puzzle.size(); ++digit) {
    if (digit != except) variants.emplace_back(puzzle)[cell] = static_cast<Digit>(digit);
  }
  return variants;
}

std::vector<Grid> slipsUndone(const Grid& puzzle, int cell) {
  std::vector<Grid> variants = withOtherDigits(puzzle, cell, kBlank, puzzle[cell]);
  const auto exchangeWith = [&](int other) {
    Grid& variant = variants.emplace_back(puzzle);
    std::swap(variant[cell], variant[other]);
  };
  const int column = puzzle.shape().columnOf(cell);
  if (column > 0 && puzzle[cell - 1] == kBlank) exchangeWith(cell - 1);
  if (column + 1 < puzzle.size()) exchangeWith(cell + 1);
  return variants;
}

}  // namespace

Findings<Repair> findRepairs(const Grid& puzzle, const Limits& limits) {
  Trials trials(limits);
  std::vector<Repair> repairs;
  for (int cell = 0; cell < puzzle.cellCount() && trials.mayGoOn(); ++cell) {
    if (puzzle[cell] == kBlank) continue;
    const std::vector<Grid> variants = slipsUndone(puzzle, cell);
    const std::vector<Outcome> outcomes = trials.run(variants, Goal::prove());
    for (size_t i = 0; i < variants.size(); ++i) {
      if (outcomes[i].solutions == 0) continue;
      repairs.push_back({cell, variants[i], outcomes[i].status() == Status::kUnique});
    }
  }
  std::ranges::stable_sort(repairs, {}, [](const Repair& repair) {
    return std::pair(!repair.isUnique, gapsInSymmetry(repair.mended).size());
  });
  return {std::move(repairs), !trials.isCutShort()};
}

Findings<int> findOpenCells(const Grid& puzzle, const Grid& solution, const Limits& limits) {
  Trials trials(limits);
  std::vector<bool> isOpen(puzzle.cellCount());
  for (int cell = 0; cell < puzzle.cellCount() && trials.mayGoOn(); ++cell) {
    if (puzzle[cell] != kBlank || isOpen[cell]) continue;
    for (const Outcome& outcome :
         trials.run(withOtherDigits(puzzle, cell, 1, solution[cell]), Goal::any())) {
      for (int other = 0; outcome.solutions > 0 && other < puzzle.cellCount(); ++other) {
        if (outcome.solution[other] != solution[other]) isOpen[other] = true;
      }
    }
  }
  Findings<int> open = {{}, !trials.isCutShort()};
  for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
    if (isOpen[cell]) open.items.push_back(cell);
  }
  return open;
}

std::vector<int> gapsInSymmetry(const Grid& puzzle) {
  std::vector<int> gaps;
  const int last = puzzle.cellCount() - 1;
  for (int cell = 0; cell <= last; ++cell) {
    if (puzzle[cell] == kBlank && puzzle[last - cell] != kBlank) gaps.push_back(cell);
  }
  return gaps;
}

}  // namespace sudoku::prompt
