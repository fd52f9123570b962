// Decides whether a search is split among threads. That changes how soon its answer comes, and
// never the answer.
#pragma once

#include <atomic>
#include <memory>

#include "engines/engine.h"

namespace sudoku {

// Several threads may use one, or copies of one, at once.
class LoneSearch {
 public:
  explicit LoneSearch(int threads) : threads_(threads) {}

  // Runs `engine.solve`, or splits its search if that is long and no other puzzle is being
  // searched. Whole puzzles are the cheaper way to keep threads busy.
  Outcome run(const Engine& engine, const Puzzle& puzzle, Goal goal, const Stop& stop) const;

 private:
  int threads_;
  std::shared_ptr<std::atomic<int>> running_ = std::make_shared<std::atomic<int>>();
};

}  // namespace sudoku
