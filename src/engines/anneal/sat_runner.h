#pragma once

#include <deque>

#include "engines/anneal/race.h"
#include "engines/sat/sat_problem.h"

namespace sudoku {

// Gives its cases to CaDiCaL one after another, until one has a solution.
class SatRunner final : public Runner {
 public:
  struct Terms {
    std::function<uint64_t(uint64_t conflicts)> timeAfter;
    uint64_t bytes;
    uint64_t patience = kNoLimit;  // it stalls after so many conflicts
  };

  SatRunner(std::deque<Residue> cases, Terms terms, const Race& race);

  uint64_t time() const override { return terms_.timeAfter(conflicts_); }
  std::optional<Outcome> takeTurn() override;

 private:
  Outcome endedBy(Ending ending) const;

  std::deque<Residue> cases_;  // those not yet begun
  Terms terms_;
  const Race& race_;
  Stop stop_;  // for memory only: the race watches the other limits
  std::optional<SatProblem> problem_;
  uint64_t conflicts_ = 0;
  uint64_t earlierConflicts_ = 0;  // in the cases before this one
};

}  // namespace sudoku
