#include "engines/anneal/sat_runner.h"

#include <algorithm>
#include <utility>

#include "engines/sat/sat.h"

namespace sudoku {
namespace {

// CaDiCaL keeps its clauses from one turn to the next, but takes back its guesses and begins its
// schedules anew. So the turns grow with the search.
int conflictsOfTurnAfter(uint64_t conflicts) {
  return static_cast<int>(std::clamp<uint64_t>(conflicts / 4, 500, 1'000'000));
}

}  // namespace

SatRunner::SatRunner(Residue residue, Terms terms, const Race& race)
    : residue_(std::move(residue)),
      terms_(std::move(terms)),
      race_(race),
      stop_({.seconds = {}, .bytes = terms_.bytes}) {}

std::optional<Outcome> SatRunner::takeTurn() {
  using enum SatProblem::Verdict;
  if (!problem_) {
    problem_.emplace(residue_, residue_.solved.cellCount(), stop_, [this](uint64_t conflicts) {
      return race_.isOverAt(terms_.timeAfter(conflicts));
    });
  }
  const SatProblem::Verdict verdict = problem_->solve({}, conflictsOfTurnAfter(conflicts_));
  conflicts_ = problem_->conflicts();
  if (verdict == kUndecided && !problem_->ending() && conflicts_ < terms_.patience) {
    return std::nullopt;
  }
  Outcome outcome;
  outcome.engine = kSatName;
  outcome.effort = Effort{conflicts_, conflicts_};
  if (verdict == kSolvable) outcome.record(problem_->solution(), 1);
  if (verdict == kUndecided) outcome.ending = problem_->ending().value_or(Ending::kStalled);
  problem_.reset();
  return outcome;
}

}  // namespace sudoku
