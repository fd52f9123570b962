#include "core/repair.h"

#include <algorithm>
#include <utility>

#include "core/solver.h"
#include "grid/marks.h"
#include "rules/rule.h"

namespace sudoku {
namespace {

// Many searches under one time limit.
class Trials {
 public:
  explicit Trials(Limits limits) : seconds_(limits.seconds), limits_(limits) {}

  bool isCutShort() const { return isCutShort_; }

  bool mayGoOn() {
    const bool isOver = *limits_.interrupted || (seconds_ && secondsSince(start_) >= *seconds_);
    isCutShort_ |= isOver;
    return !isOver;
  }

  std::vector<Outcome> run(std::span<const Puzzle> puzzles, Goal goal) {
    if (seconds_) limits_.seconds = *seconds_ / static_cast<double>(puzzles.size() + 1);
    std::vector<Outcome> outcomes = Solver(nullptr, limits_).run(puzzles, goal);
    isCutShort_ |= !std::ranges::all_of(outcomes, &Outcome::isKnown);
    return outcomes;
  }

  Outcome run(const Puzzle& puzzle, Goal goal) { return run({&puzzle, 1}, goal)[0]; }

 private:
  const Clock::time_point start_ = Clock::now();
  const std::optional<double> seconds_;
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

// Nothing if no grid could have the clues that are left.
std::optional<Puzzle> withClue(const Puzzle& puzzle, size_t index,
                               const std::optional<Clue>& clue) {
  Variant variant = puzzle.rules()->variant();
  if (clue) variant.clues[index] = *clue;
  if (!clue) variant.clues.erase(variant.clues.begin() + static_cast<ptrdiff_t>(index));
  if (!faultIn(variant, puzzle.shape()).empty()) return std::nullopt;
  Puzzle changed = puzzle;
  changed.ownRules = variant.isClassic() ? nullptr : Rules::of(puzzle.shape(), variant);
  return changed;
}

// The clue with each number in turn that it has in one of the grids.
std::vector<Clue> changesThatFit(const Puzzle& puzzle, size_t index, std::span<const Grid> grids) {
  Variant variant = puzzle.rules()->variant();
  Clue& clue = variant.clues[index];
  std::vector<Clue> changes;
  const int size = puzzle.givens.size();
  for (int& number : clue.numbers) {
    const int written = number;
    for (number = 0; number <= size * size; ++number) {
      const Statement statement(clue, variant, puzzle.shape());
      if (number == written || (clue.rule->fault && !clue.rule->fault(statement).empty())) continue;
      if (std::ranges::any_of(grids,
                              [&](const Grid& grid) { return clue.rule->keeps(statement, grid); }))
        changes.push_back(clue);
    }
    number = written;
  }
  return changes;
}

}  // namespace

Findings<ClueRepair> findClueRepairs(const Puzzle& puzzle, const Limits& limits) {
  // A setter's puzzle has few solutions without one clue, and its right number is in one of them.
  constexpr uint64_t kSolutionsTried = 200;
  Trials trials(limits);
  std::vector<ClueRepair> repairs;
  const size_t clueCount = puzzle.rules()->variant().clues.size();
  for (size_t index = 0; index < clueCount && trials.mayGoOn(); ++index) {
    const std::optional<Puzzle> without = withClue(puzzle, index, std::nullopt);
    const Outcome outcome = without ? trials.run(*without, Goal::prove()) : Outcome();
    if (!without || outcome.solutions == 0) continue;
    repairs.push_back({index, std::nullopt, outcome.status() == Status::kUnique});
    std::vector<Grid> grids = {outcome.solution};
    const Goal::Visit keep = [&](const Grid& grid) { grids.push_back(grid); };
    const bool hasNumbers = !puzzle.rules()->variant().clues[index].numbers.empty();
    if (outcome.solutions > 1 && hasNumbers) trials.run(*without, Goal::all(kSolutionsTried, keep));
    for (const Clue& clue : changesThatFit(puzzle, index, grids)) {
      const std::optional<Puzzle> changed = withClue(puzzle, index, clue);
      if (changed && trials.mayGoOn())
        repairs.push_back(
            {index, clue, trials.run(*changed, Goal::count(2)).status() == Status::kUnique});
    }
  }
  std::ranges::stable_sort(repairs, {}, [](const ClueRepair& repair) {
    return std::pair(!repair.isUnique, !repair.changed);
  });
  return {std::move(repairs), !trials.isCutShort()};
}

Findings<int> findNeedlessGivens(const Puzzle& puzzle, const Limits& limits) {
  Trials trials(limits);
  std::vector<int> cells;
  for (int cell = 0; cell < puzzle.givens.cellCount() && trials.mayGoOn(); ++cell) {
    Puzzle sparser = puzzle;
    if (std::exchange(sparser.givens[cell], kBlank) == kBlank) continue;
    if (sparser.marks) sparser.marks = withMarksBack(puzzle, cell);
    if (trials.run(sparser, Goal::count(2)).status() == Status::kUnique) cells.push_back(cell);
  }
  return {std::move(cells), !trials.isCutShort()};
}

Findings<int> findNeedlessClues(const Puzzle& puzzle, const Limits& limits) {
  Trials trials(limits);
  std::vector<int> indexes;
  const std::shared_ptr<const Rules> rules = puzzle.rules();
  for (int index = 0; index < std::ssize(rules->variant().clues) && trials.mayGoOn(); ++index) {
    const std::optional<Puzzle> without = withClue(puzzle, index, std::nullopt);
    if (without && trials.run(*without, Goal::count(2)).status() == Status::kUnique)
      indexes.push_back(index);
  }
  return {std::move(indexes), !trials.isCutShort()};
}

// Each solution that is found shows a candidate of every cell, so most need no search of their own.
Findings<std::vector<Digit>> findTrueCandidates(const Puzzle& puzzle, const Grid& solution,
                                                const Limits& limits) {
  Trials trials(limits);
  std::vector<std::vector<Digit>> candidates(solution.cellCount());
  const auto isKnown = [&](int cell, int digit) {
    return std::ranges::count(candidates[cell], digit) > 0;
  };
  const auto note = [&](const Grid& grid) {
    for (int cell = 0; cell < grid.cellCount(); ++cell) {
      if (!isKnown(cell, grid[cell])) candidates[cell].push_back(grid[cell]);
    }
  };
  note(solution);
  Puzzle trial = puzzle;
  for (int cell = 0; cell < solution.cellCount() && trials.mayGoOn(); ++cell) {
    if (puzzle.givens[cell] != kBlank) continue;
    for (int digit = 1; digit <= solution.size(); ++digit) {
      trial.givens[cell] = digit;
      const Outcome outcome = isKnown(cell, digit) ? Outcome() : trials.run(trial, Goal::any());
      if (outcome.solutions > 0) note(outcome.solution);
    }
    // A cell that every solution agrees on makes the later searches shorter.
    trial.givens[cell] =
        candidates[cell].size() == 1 && !trials.isCutShort() ? solution[cell] : kBlank;
  }
  for (std::vector<Digit>& digits : candidates) std::ranges::sort(digits);
  return {std::move(candidates), !trials.isCutShort()};
}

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
