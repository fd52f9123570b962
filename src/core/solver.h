// The front of all engines: takes each puzzle along its route, within its limits.
#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "core/route.h"
#include "core/supervisor.h"

namespace sudoku {

// One Solver may serve several threads at once.
class Solver {
 public:
  // `engine` is null for auto, and otherwise must accept every puzzle.
  // A long count is shared among `threads`, and so is a lone search of `brute` or `bitmask`.
  explicit Solver(const Engine* engine = nullptr, const Limits& limits = {}, int threads = 1)
      : engine_(engine), supervisor_(limits, threads), threads_(threads) {}

  void run(std::span<const Job> jobs, Goal goal) const;
  std::vector<Outcome> run(std::span<const Puzzle> puzzles, Goal goal) const;
  Outcome run(const Puzzle& puzzle, Goal goal) const { return run({&puzzle, 1}, goal).front(); }

 private:
  void follow(std::span<const Attempt> route, std::span<const Job> jobs) const;
  void retry(std::span<const Attempt> rest, std::span<const Job> jobs) const;
  Outcome shareCount(std::span<const Attempt> rest, const Job& job) const;
  Outcome countByCases(const Attempt& attempt, const Job& job) const;

  const Engine* engine_;
  Supervisor supervisor_;
  int threads_;
  std::shared_ptr<std::mutex> allThreads_ =
      std::make_shared<std::mutex>();  // one count's at a time
};

}  // namespace sudoku
