#pragma once

#include "engines/anneal/annealer.h"
#include "engines/anneal/race.h"

namespace sudoku {

// One of several annealers with different seeds. Time is the number of draws that they have made
// between them. Turns go round among those that have started:
//
//   turn       0 1 2 3 4 5 6 7 8 9 ...
//   annealer   0 0 0 1 0 1 0 1 2 0 ...
class AnnealingRunner final : public Runner {
 public:
  static constexpr int kCount = 8;

  // The cover must outlive it.
  AnnealingRunner(const ExactCover& cover, int number);

  uint64_t time() const override;
  std::optional<Outcome> takeTurn() override;

 private:
  void skipOthersTurns();

  const ExactCover& cover_;
  int number_;
  std::array<uint64_t, kCount> starts_;  // the turn from which each annealer takes part
  uint64_t turn_;
  std::optional<Annealer> annealer_;  // from its first turn on, since most never have one
};

}  // namespace sudoku
