#include "engines/anneal/anneal.h"

#include <cassert>
#include <cmath>

#include "engines/anneal/race.h"
#include "engines/filter/candidates.h"
#include "engines/sat/sat.h"

namespace sudoku {
namespace {

// In first coolings: about a second at 9x9, and a minute at 36x36.
constexpr uint64_t kMostPatience = 4096;

uint64_t lastTurnFor(const ExactCover& cover, Goal goal) {
  return std::min(goal.patience, kMostPatience) * Thermostat::stepsOfFirstCooling(cover) /
         Race::kStepsPerTurn;
}

// The annealers' turns that come before a conflict of CaDiCaL.
uint64_t turnsBefore(uint64_t conflicts, const ExactCover& cover) {
  constexpr int kLargestForSat = 25;
  // The head start takes about as long as encoding a large grid, and settles most small ones.
  const double headStart = 200.0 * cover.candidateCount();
  // As many as take the time of one conflict.
  const double drawsPerConflict = std::min(cover.candidateCount(), 3000U);
  // Up to 25x25, what is not annealed soon has few solutions, and there CaDiCaL is far better. So
  // the annealers' share falls. Above that, what CaDiCaL does not solve soon is mostly beyond it,
  // and their share rises from a half to four fifths.
  const auto count = static_cast<double>(conflicts);
  const double matched = cover.residue().solved.size() <= kLargestForSat
                             ? 8 * std::sqrt(count) + count / 20
                             : count * std::min(1 + count / 10'000, 4.0);
  return static_cast<uint64_t>(headStart + matched * drawsPerConflict) /
         (uint64_t{Race::kStepsPerTurn} * Annealer::kDrawsPerStep);
}

// Runs `search` on what the filter leaves, unless that settles the puzzle.
Outcome afterFilter(const Puzzle& puzzle, const auto& search) {
  std::optional<Residue> residue = residueOf(puzzle);
  if (residue && !residue->open.empty()) return search(ExactCover(std::move(*residue)));
  Outcome outcome;
  outcome.engine = kAnnealName;
  outcome.effort.emplace();
  if (residue) outcome.record(residue->solved, 1);
  return outcome;
}

}  // namespace

Outcome solveAnneal(const Puzzle& puzzle, Goal goal, const Stop& stop, const Crew& crew) {
  assert(goal.kind == Goal::Kind::kAny);
  return afterFilter(puzzle, [&](const ExactCover& cover) {
    return Race(cover, stop, crew).finishAt(lastTurnFor(cover, goal));
  });
}

// CaDiCaL cannot be put aside and taken up again without changing its search. So it runs on this
// thread throughout, and the annealers' turns are taken from inside it.
Outcome solveAnnealWithSat(const Puzzle& puzzle, Goal goal, const Stop& stop, const Crew& crew) {
  assert(goal.kind == Goal::Kind::kAny);
  return afterFilter(puzzle, [&](const ExactCover& cover) {
    Race race(cover, stop, crew);
    uint64_t turns = turnsBefore(0, cover);
    Outcome annealed = race.finishAt(turns);
    if (annealed.ending != Ending::kStalled) return annealed;

    Outcome complete = searchBySat(cover.residue(), goal, stop, [&](uint64_t conflicts) {
      return race.keepUpTo(turns = turnsBefore(conflicts, cover));
    });
    complete.engine = kSatName;
    if (complete.ending == Ending::kMemoryLimit) {
      turns = std::max(turns, lastTurnFor(cover, goal));
    } else if (complete.ending != Ending::kEnough && complete.ending != Ending::kStalled) {
      return complete;  // there is no solution, or no more time
    }
    annealed = race.finishAt(turns);
    return annealed.ending == Ending::kStalled ? complete : annealed;
  });
}

}  // namespace sudoku
