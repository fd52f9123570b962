#include "generate/bounded_search.h"

#include <bit>

#include "grid/windows.h"

namespace sudoku {
namespace {

// For a set that is not empty.
bool isSettled(uint32_t digits) {
  return (digits & (digits - 1)) == 0;
}

uint32_t randomMember(uint32_t digits, Random& random) {
  for (int skipped = random.below(std::popcount(digits)); skipped > 0; --skipped)
    digits &= digits - 1;
  return digits & -digits;
}

// The open cell with the fewest candidates, or -1.
int branchingCell(const std::vector<uint32_t>& candidates) {
  int best = -1;
  int fewest = 32;
  for (int cell = 0; cell < static_cast<int>(candidates.size()) && fewest > 2; ++cell) {
    if (isSettled(candidates[cell]) || std::popcount(candidates[cell]) >= fewest) continue;
    best = cell;
    fewest = std::popcount(candidates[cell]);
  }
  return best;
}

}  // namespace

BoundedSearch::BoundedSearch(const Rules& rules, int mostGuesses)
    : shape_(rules.shape()),
      allDigits_((1U << rules.shape().size()) - 1),
      mostGuesses_(mostGuesses) {
  for (const std::vector<int>& unit : unitsWithImplied(rules))
    units_.emplace_back(unit.begin(), unit.end());
}

bool BoundedSearch::provesForced(const Grid& givens, int cell, Digit digit) {
  Candidates candidates;
  candidates.reserve(givens.cellCount());
  for (const Digit given : givens.cells()) {
    candidates.push_back(given == kBlank ? allDigits_ : 1U << indexOf(given));
  }
  candidates[cell] &= ~(1U << indexOf(digit));
  guessesLeft_ = mostGuesses_;
  return refute(candidates);
}

std::optional<Grid> BoundedSearch::guessFullGrid(Random& random) {
  Candidates candidates(shape_.cellCount(), allDigits_);
  guessesLeft_ = mostGuesses_;
  if (!complete(candidates, random)) return std::nullopt;
  Grid grid(shape_);
  for (int cell = 0; cell < grid.cellCount(); ++cell)
    grid[cell] = digitAt(std::countr_zero(candidates[cell]));
  return grid;
}

// True if it has narrowed the candidates to a solution.
bool BoundedSearch::complete(Candidates& candidates, Random& random) {
  while (propagate(candidates)) {
    const int cell = branchingCell(candidates);
    if (cell < 0) return true;
    if (guessesLeft_-- <= 0) return false;
    Candidates trial = candidates;
    trial[cell] = randomMember(trial[cell], random);
    candidates[cell] &= ~trial[cell];
    if (!complete(trial, random)) continue;
    candidates = std::move(trial);
    return true;
  }
  return false;
}

// True if there is certainly no solution.
bool BoundedSearch::refute(Candidates& candidates) {
  while (propagate(candidates)) {
    const int cell = branchingCell(candidates);
    if (cell < 0 || guessesLeft_-- == 0) return false;
    Candidates trial = candidates;
    trial[cell] &= -trial[cell];
    candidates[cell] &= ~trial[cell];
    if (!refute(trial)) return false;
  }
  return true;
}

// Applies naked and hidden singles. False at a contradiction.
bool BoundedSearch::propagate(Candidates& candidates) {
  for (bool changed = true; changed;) {
    changed = false;
    for (const std::vector<uint16_t>& unit : units_) {
      if (!narrowUnit(unit, candidates, changed)) return false;
    }
  }
  return true;
}

bool BoundedSearch::narrowUnit(std::span<const uint16_t> unit, Candidates& candidates,
                               bool& changed) const {
  uint32_t settled = 0;
  uint32_t clashing = 0;
  uint32_t once = 0;
  uint32_t twice = 0;
  for (const int cell : unit) {
    const uint32_t digits = candidates[cell];
    const uint32_t own = isSettled(digits) ? digits : 0;
    clashing |= settled & own;
    settled |= own;
    twice |= once & digits;
    once |= digits;
  }
  if (clashing != 0 || once != allDigits_) return false;
  if (twice == (allDigits_ & ~settled)) return true;
  for (const int cell : unit) {
    uint32_t& digits = candidates[cell];
    if (isSettled(digits)) continue;
    const uint32_t hidden = digits & ~twice;
    digits = hidden != 0 ? hidden : digits & ~settled;
    if (digits == 0 || !isSettled(hidden)) return false;
    changed = changed || isSettled(digits);
  }
  return true;
}

}  // namespace sudoku
