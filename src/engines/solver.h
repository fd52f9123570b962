// The front of all engines: picks one for each puzzle, and falls back when it gives up.
#pragma once

#include <optional>
#include <span>

#include "engines/engine.h"
#include "engines/memory_gate.h"

namespace sudoku {

// One Solver may serve several threads at once.
class Solver {
 public:
  // Without an engine, each puzzle gets the one that suits it. A given engine must accept the
  // shape of every puzzle.
  explicit Solver(const Engine* engine = nullptr, const Limits& limits = {})
      : engine_(engine), limits_(limits) {}

  void run(std::span<const Job> jobs, Goal goal);
  Outcome run(const Grid& puzzle, Goal goal);

  // What `solve` does unless told otherwise. Up to 9x9 it proves uniqueness where the engine can,
  // and gives the first in order of several solutions. Above that it gives one solution.
  void answer(std::span<const Job> jobs);
  Outcome answer(const Grid& puzzle);

 private:
  const Engine* engineFor(Shape shape, Goal goal) const;
  Limits limitsAfter(double secondsSpent) const;
  void countByCases(const Engine& engine, const Grid& puzzle, uint64_t limit,
                    Outcome& outcome) const;
  void attempt(const Engine& engine, const Grid& puzzle, Goal goal, Outcome& outcome) const;
  void runLarge(const Grid& puzzle, Goal goal, Outcome& outcome) const;
  void runAlone(const Engine* engine, const Job& job, Goal goal);
  void runAlike(std::span<const Job> jobs, Goal goal);  // all of one shape
  void replaceWithFirst(std::span<const Job> jobs);

  const Engine* engine_;
  Limits limits_;
  MemoryGate gate_;
};

}  // namespace sudoku
