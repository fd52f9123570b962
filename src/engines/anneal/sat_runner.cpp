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

SatRunner::SatRunner(std::deque<Residue> cases, Terms terms, const Race& race)
    : cases_(std::move(cases)),
      terms_(std::move(terms)),
      race_(race),
      stop_({.seconds = {}, .bytes = terms_.bytes}) {}

std::optional<Outcome> SatRunner::takeTurn() {
  if (!problem_) {
    if (cases_.empty()) return endedBy(Ending::kExhausted);
    const int cellCount = cases_.front().solved.cellCount();
    problem_.emplace(std::move(cases_.front()), cellCount, stop_, [this](uint64_t conflicts) {
      return race_.isOverAt(terms_.timeAfter(earlierConflicts_ + conflicts));
    });
    cases_.pop_front();
  }
  const auto verdict = problem_->solve({}, conflictsOfTurnAfter(problem_->conflicts()));
  conflicts_ = earlierConflicts_ + problem_->conflicts();
  if (verdict == SatProblem::Verdict::kSolvable) {
    Outcome outcome = endedBy(Ending::kEnough);
    outcome.record(problem_->solution(), 1);
    return outcome;
  }
  if (verdict == SatProblem::Verdict::kRefuted) {
    problem_.reset();
    earlierConflicts_ = conflicts_;
    return std::nullopt;
  }
  if (!problem_->ending() && conflicts_ < terms_.patience) return std::nullopt;
  return endedBy(problem_->ending().value_or(Ending::kStalled));
}

Outcome SatRunner::endedBy(Ending ending) const {
  Outcome outcome;
  outcome.engine = kSatName;
  outcome.effort = Effort{conflicts_, conflicts_};
  outcome.ending = ending;
  return outcome;
}

}  // namespace sudoku
