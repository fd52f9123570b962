// The front of all engines: takes each puzzle along its route, within its limits.
#pragma once

#include <span>
#include <vector>

#include "core/route.h"
#include "core/supervisor.h"

namespace sudoku {

// One Solver may serve several threads at once.
class Solver {
 public:
  // `engine` is null for auto, and otherwise must accept every puzzle.
  explicit Solver(const Engine* engine = nullptr, const Limits& limits = {})
      : engine_(engine), supervisor_(limits) {}

  void run(std::span<const Job> jobs, Goal goal) const;
  std::vector<Outcome> run(std::span<const Puzzle> puzzles, Goal goal) const;
  Outcome run(const Puzzle& puzzle, Goal goal) const { return run({&puzzle, 1}, goal).front(); }

 private:
  void follow(const Route& route, std::span<const Job> jobs) const;
  void retry(const Attempt& attempt, std::span<const Job> jobs) const;
  Outcome countByCases(const Attempt& attempt, const Job& job) const;

  const Engine* engine_;
  Supervisor supervisor_;
};

}  // namespace sudoku
