// Annealers with different seeds, which take turns in a fixed order. A turn is a fixed amount of
// work, and the earliest turn that solves the grid wins. Threads take whichever turns are next,
// side by side, so they change how soon the winner is known and never who it is.
//
//   turn       0 1 2 3 4 5 6 7 8 9 ...
//   annealer   0 0 0 1 0 1 0 1 2 0 ...     more of them join as the race goes on
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "engines/anneal/annealer.h"
#include "engines/engine.h"

namespace sudoku {

// It belongs to one thread, and starts helpers from the crew by itself.
class Race {
 public:
  static constexpr int kStepsPerTurn = 32;  // under a millisecond

  // All three must outlive it.
  Race(const ExactCover& cover, const Stop& stop, const Crew& crew);
  ~Race();
  Race(const Race&) = delete;
  Race& operator=(const Race&) = delete;

  // Takes the turns before `end` that no helper is taking. Returns whether one of those before
  // `end` is known to have solved the grid.
  bool keepUpTo(uint64_t end);

  // Sees to all turns before `end`. It has stalled if none of them solves the grid.
  Outcome finishAt(uint64_t end);

 private:
  struct Runner {
    Annealer annealer;
    uint64_t turn;  // the one that it is taking, or will take next; or the one that it won in
    bool isBusy = false;
  };
  using Lock = std::unique_lock<std::mutex>;

  uint64_t turnOf(size_t runner, uint64_t from) const;
  bool takeTurnBefore(uint64_t end, Lock& lock);
  void callHelpers();
  void help();

  const Stop& stop_;
  const Crew& crew_;
  std::vector<uint64_t> entries_;  // the turn from which each runner takes part
  std::vector<std::thread> helpers_;
  bool hasCalledHelpers_ = false;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Runner> runners_;
  const Runner* winner_ = nullptr;  // so far
  uint64_t horizon_ = 0;            // helpers take no turn from this one on
  bool isOver_ = false;
};

}  // namespace sudoku
