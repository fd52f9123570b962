// Simulated annealing on an exact cover. The state is a set of placed candidates that never clash,
// so some constraints are left uncovered. A move places a candidate of such a constraint, and
// throws out its rivals: the placed candidates that share a constraint with it.
//
//   rivals   empty cells   the move is made
//     0      one fewer     always, before any other
//     1      as many       always if the newcomer is the likelier, else by the root of the ratio
//     2      one more      only in a hot draw; the thermostat says how many draws are hot
//
// A candidate that is thrown out rests for a few draws, or many moves would just undo the last.
// The grid is solved when no constraint is uncovered.
#pragma once

#include <cstdint>
#include <vector>

#include "engines/anneal/exact_cover.h"
#include "engines/anneal/thermostat.h"
#include "grid/outcome.h"

namespace sudoku {

// Threads work on neighbouring ones, which must not share a cache line.
class alignas(64) Annealer {
 public:
  // The cover must outlive it. The same seed gives the same moves.
  Annealer(const ExactCover& cover, uint64_t seed);

  // Makes kDrawsPerStep draws, or fewer if that solves the grid. Returns whether it is solved.
  static constexpr int kDrawsPerStep = 512;
  bool step();

  Grid solution() const;

  // Moves are counted as guesses, and those that throw out two as backtracks.
  Effort effort() const { return effort_; }

 private:
  // One more than the constraint of a placed candidate's cell, or 0 for nobody.
  using Owner = uint16_t;

  struct Draw;
  struct Move {
    uint32_t candidate;
    int mostRivals;
  };

  uint64_t random();
  void pickBlock(Draw& draw);
  void countRivals(Draw& draw, uint32_t hotBelow) const;
  bool pickMove(Draw& draw, Move& move) const;
  void make(Move move);
  void place(uint32_t candidate);
  void throwOut(Owner rival);

  const ExactCover& cover_;
  uint64_t randomState_;
  Thermostat thermostat_;
  Effort effort_;
  int emptyCells_;
  uint32_t round_ = 0;              // of draws made at once; it may wrap round
  std::vector<uint32_t> thrownIn_;  // the round in which each candidate was last thrown out

  std::vector<Owner> owners_;     // of each constraint
  std::vector<uint32_t> placed_;  // each owner's candidate,
  std::vector<float> chances_;    // and its chance

  std::vector<uint32_t> uncovered_;  // the first uncoveredCount_, in no order
  std::vector<uint32_t> positions_;  // of each uncovered constraint in that list
  size_t uncoveredCount_;
};

}  // namespace sudoku
