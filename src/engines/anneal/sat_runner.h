#pragma once

#include "engines/anneal/race.h"
#include "engines/sat/sat_problem.h"

namespace sudoku {

// CaDiCaL on a puzzle, or on one case of it.
class SatRunner final : public Runner {
 public:
  struct Terms {
    std::function<uint64_t(uint64_t conflicts)> timeAfter;
    uint64_t bytes;
    uint64_t patience = kNoLimit;  // it stalls after so many conflicts
  };

  SatRunner(Residue residue, Terms terms, const Race& race);

  uint64_t time() const override { return terms_.timeAfter(conflicts_); }
  std::optional<Outcome> takeTurn() override;

 private:
  Residue residue_;
  Terms terms_;
  const Race& race_;
  Stop stop_;                          // for memory only: the race watches the other limits
  std::optional<SatProblem> problem_;  // from the first turn to the last
  uint64_t conflicts_ = 0;
};

}  // namespace sudoku
