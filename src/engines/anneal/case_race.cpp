#include "engines/anneal/case_race.h"

#include "engines/anneal/cases.h"
#include "engines/anneal/sat_runner.h"
#include "engines/sat/sat.h"

namespace sudoku {
namespace {

constexpr int kCases = 32;
constexpr int kMostCasesAtOnce = 4;  // they share the memory

}  // namespace

// All of a case's times come before those of the next.
Outcome raceCases(const Puzzle& puzzle, const Stop& stop, const Crew& crew) {
  constexpr uint64_t kTimeOfACase = uint64_t{1} << 40;
  const Crew few = {std::min(crew.threads, kMostCasesAtOnce), crew.isFree};
  Race race(stop, few);
  uint64_t start = kCases * kTimeOfACase;  // so that none counts as far ahead
  std::vector<Residue> cases = likelyCases(puzzle, kCases, stop);
  for (Residue& residue : cases) {
    const SatRunner::Terms terms = {[start](uint64_t conflicts) { return start + conflicts; },
                                    stop.limits().bytes / kMostCasesAtOnce};
    race.enter(std::make_unique<SatRunner>(std::move(residue), terms, race), Race::Role::kProver);
    start += kTimeOfACase;
  }
  Outcome outcome = race.runUntil(kNoLimit);
  // A race stalls if it has no provers, and here that is because the split refuted every case.
  if (cases.empty()) outcome.ending = Ending::kExhausted;
  outcome.engine = kSatName;
  return outcome;
}

}  // namespace sudoku
