#include "engines/anneal/anneal.h"

#include <cassert>

#include "engines/anneal/annealing_runner.h"
#include "engines/anneal/case_race.h"
#include "engines/anneal/sat_runner.h"
#include "engines/filter/candidates.h"

namespace sudoku {
namespace {

// In first coolings: about a second at 9x9, and a minute at 36x36.
constexpr uint64_t kMostPatience = 4096;

// Up to this size, what is not annealed soon has few solutions, and CaDiCaL can search it all.
// Above it, what CaDiCaL does not solve soon is mostly beyond it.
constexpr int kLargestForSat = 25;

// A split costs about as much as this many conflicts, so the whole puzzle gets them first.
constexpr uint64_t kConflictsBeforeSplit = 1000;

bool suitsSat(const ExactCover& cover) {
  return cover.residue().solved.size() <= kLargestForSat;
}

uint64_t drawsUntilGivingUp(const ExactCover& cover, Goal goal) {
  return std::min(goal.patience, kMostPatience) * Thermostat::stepsOfFirstCooling(cover) *
         Annealer::kDrawsPerStep;
}

// The annealers' draws that come before a conflict of CaDiCaL.
uint64_t drawsBefore(uint64_t conflicts, const ExactCover& cover) {
  // The head start takes about as long as encoding a large grid, and settles most small ones.
  const double headStart = 200.0 * cover.candidateCount();
  // As many as take the time of one conflict.
  const double drawsPerConflict = std::min(cover.candidateCount(), 3000U);
  // The annealers' share rises from a half to four fifths.
  const auto count = static_cast<double>(conflicts);
  const double matched = count * std::min(1 + count / 10'000, 4.0);
  return static_cast<uint64_t>(headStart + matched * drawsPerConflict);
}

void enterWholePuzzle(Race& race, const ExactCover& cover, const Stop& stop) {
  const SatRunner::Terms terms = {
      .timeAfter = [&](uint64_t conflicts) { return drawsBefore(conflicts, cover); },
      .bytes = stop.limits().bytes,
      .patience = suitsSat(cover) ? kConflictsBeforeSplit : kNoLimit};
  race.enter(std::make_unique<SatRunner>(cover.residue(), terms, race), Race::Role::kProver);
}

// Enters annealers for what the filter leaves, unless that settles the puzzle, and calls `run`.
Outcome raceAfterFilter(const Puzzle& puzzle, const Stop& stop, const Crew& crew, const auto& run) {
  std::optional<Residue> residue = residueOf(puzzle);
  Outcome outcome;
  if (residue && !residue->open.empty()) {
    const ExactCover cover(std::move(*residue));
    Race race(stop, crew);
    for (int number = 0; number < AnnealingRunner::kCount; ++number) {
      race.enter(std::make_unique<AnnealingRunner>(cover, number), Race::Role::kFinder);
    }
    outcome = run(race, cover);
  } else {
    outcome.effort.emplace();
    if (residue) outcome.record(residue->solved, 1);
  }
  if (outcome.engine.empty()) outcome.engine = kAnnealName;
  return outcome;
}

}  // namespace

Outcome solveAnneal(const Puzzle& puzzle, Goal goal, const Stop& stop, const Crew& crew) {
  assert(goal.kind == Goal::Kind::kAny);
  return raceAfterFilter(puzzle, stop, crew, [&](Race& race, const ExactCover& cover) {
    return race.runUntil(drawsUntilGivingUp(cover, goal));
  });
}

Outcome solveAnnealWithSat(const Puzzle& puzzle, Goal goal, const Stop& stop, const Crew& crew) {
  assert(goal.kind == Goal::Kind::kAny);
  return raceAfterFilter(puzzle, stop, crew, [&](Race& race, const ExactCover& cover) {
    Outcome outcome = race.runUntil(drawsBefore(0, cover));
    if (outcome.ending != Ending::kStalled) return outcome;
    enterWholePuzzle(race, cover, stop);
    outcome = race.runUntil(kNoLimit);
    if (outcome.ending == Ending::kStalled) {
      const Cost earlier = outcome;
      outcome = raceCases(puzzle, stop, crew);
      outcome.addCost(earlier);
    }
    if (outcome.ending != Ending::kMemoryLimit) return outcome;
    const Outcome annealed = race.runUntil(drawsUntilGivingUp(cover, goal));
    return annealed.ending == Ending::kStalled ? outcome : annealed;
  });
}

}  // namespace sudoku
