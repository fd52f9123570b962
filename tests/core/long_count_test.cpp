#include <gtest/gtest.h>

#include "core/solver.h"
#include "support/grids.h"
#include "support/plain_solver.h"

namespace sudoku::test {
namespace {

TEST(Threads, ShareALongCountWithTheSameResult) {
  Random random(4);
  int longCounts = 0;
  for (int round = 0; round < 8; ++round) {
    const Grid grid =
        round % 2 == 0 ? randomPuzzle(kClassic, 26, random) : randomPuzzle(Shape(2, 3), 6, random);
    const uint64_t count = countSolutions(grid, 20'000);
    if (count <= 1024 || count == 20'000) continue;
    ++longCounts;
    for (const uint64_t limit : {count - 1, count, count + 1, kNoLimit}) {
      const Outcome outcome = Solver(nullptr, {}, 2 + round).run(Puzzle(grid), Goal::count(limit));
      EXPECT_EQ(outcome.solutions, std::min(count, limit)) << grid;
      EXPECT_EQ(outcome.ending, limit > count ? Ending::kExhausted : Ending::kEnough) << grid;
    }
  }
  EXPECT_GE(longCounts, 3);
}

TEST(Threads, StopASharedCountAtItsLimits) {
  EXPECT_EQ(Solver(nullptr, {}, 3).run(Puzzle(), Goal::count(9000)).solutions, 9000U);
  const Solver hurried(nullptr, {.seconds = 0.05}, 3);
  EXPECT_EQ(hurried.run(Puzzle(), Goal::count(kNoLimit)).ending, Ending::kTimeLimit);
}

TEST(Solver, GivesTheSameAnswersHoweverTheBatchIsCut) {
  Random random(6);
  std::vector<Puzzle> puzzles;
  while (puzzles.size() < 200) puzzles.emplace_back(spoiledPuzzle(kClassic, 27, random));
  for (const Goal goal : {Goal::canonical(), Goal::any(), Goal::first(), Goal::count(50)}) {
    const std::vector<Outcome> together = Solver().run(puzzles, goal);
    for (size_t i = 0; i < 60; ++i) {
      const Outcome alone = Solver().run(puzzles[i], goal);
      EXPECT_EQ(alone.solutions, together[i].solutions) << puzzles[i].givens;
      EXPECT_EQ(alone.ending, together[i].ending) << puzzles[i].givens;
      if (alone.solutions == 0 || goal.kind == Goal::Kind::kCount) continue;
      EXPECT_EQ(alone.solution, together[i].solution) << puzzles[i].givens;
    }
  }
}

}  // namespace
}  // namespace sudoku::test
