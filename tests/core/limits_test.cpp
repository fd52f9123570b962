// A limit belongs to one puzzle. No test here depends on how fast the machine is.
#include <gtest/gtest.h>

#include <atomic>
#include <thread>

#include "base/table.h"
#include "core/solver.h"
#include "support/grids.h"

namespace sudoku::test {
namespace {

using namespace std::chrono_literals;

TEST(TimeLimit, ABatchChargesEachMomentToOnlyOnePuzzle) {
  const std::vector<Puzzle> puzzles(600, puzzleOf(kEmpty));
  const Clock::time_point start = Clock::now();
  const std::vector<Outcome> outcomes = Solver().run(puzzles, Goal::count(100));
  const double passed = secondsSince(start);
  double charged = 0;
  for (const Outcome& outcome : outcomes) {
    EXPECT_GT(outcome.seconds, 0);
    charged += outcome.seconds;
  }
  EXPECT_LE(charged, passed);
}

TEST(TimeLimit, EveryPuzzleOfABatchGetsTheWholeOfIt) {
  const std::vector<Puzzle> puzzles(20, puzzleOf(kEmpty));
  const Clock::time_point start = Clock::now();
  for (const Outcome& outcome :
       Solver(nullptr, {.seconds = 0.01}).run(puzzles, Goal::count(kNoLimit))) {
    EXPECT_EQ(outcome.ending, Ending::kTimeLimit);
  }
  EXPECT_GE(secondsSince(start), 20 * 0.01);
}

TEST(TimeLimit, CoversAllAttemptsOnAPuzzle) {
  // It finds two solutions just as time runs out, so nothing is left for finding the first.
  const Engine slow = {.name = "slow",
                       .summary = "",
                       .provesUniqueness = true,
                       .knowsOrder = false,
                       .solve = [](const Puzzle&, Goal, const Stop& stop) {
                         while (!stop.reason()) std::this_thread::sleep_for(1ms);
                         Outcome outcome;
                         outcome.solutions = 2;
                         outcome.ending = Ending::kEnough;
                         return outcome;
                       }};
  EXPECT_EQ(Solver(&slow, {.seconds = 0.05}).run(Puzzle(), Goal::canonical()).ending,
            Ending::kTimeLimit);

  const Puzzle empty;
  Outcome outcome;
  const Job spent = {&empty, &outcome, 3600};
  Supervisor({.seconds = 3600})
      .run(*findByName(allEngines(), "simd"), Goal::count(kNoLimit), {&spent, 1});
  EXPECT_EQ(outcome.ending, Ending::kTimeLimit);
}

std::atomic<bool> mayFinish;
std::atomic<int> running;

TEST(Threads, ALargeSearchThatDoesNotStopIsLeftBehindAndKeepsItsTurn) {
  const Engine deaf = {
      .name = "deaf", .summary = "", .solve = [](const Puzzle&, Goal, const Stop&) {
        EXPECT_EQ(++running, 1);
        while (!mayFinish) std::this_thread::sleep_for(1ms);
        --running;
        return Outcome();
      }};
  mayFinish = false;
  const Solver solver(&deaf, {.seconds = 0.01});
  const Puzzle large{Grid(Shape(7, 7))};
  EXPECT_EQ(solver.run(large, Goal::any()).ending, Ending::kTimeLimit);
  std::thread next([&] { solver.run(large, Goal::any()); });
  std::this_thread::sleep_for(50ms);
  mayFinish = true;
  next.join();
}

TEST(Threads, AMemoryVerdictDependsOnThePuzzleAndTheLimitAlone) {
  // Each limit is far below what this process holds.
  const auto within = [](uint64_t kilobytes, Goal goal) {
    const Limits limits = {.seconds = {}, .bytes = kilobytes << 10};
    return Solver(findByName(allEngines(), "sat"), limits).run(Puzzle(), goal);
  };
  EXPECT_EQ(within(100, Goal::any()).ending, Ending::kMemoryLimit);  // the encoding does not fit
  const Outcome filled = within(4000, Goal::count(kNoLimit));        // each solution adds a clause
  EXPECT_EQ(filled.ending, Ending::kMemoryLimit);
  EXPECT_GT(filled.solutions, 0);

  std::thread neighbour([&] { EXPECT_EQ(within(4000, Goal::any()).status(), Status::kSolved); });
  EXPECT_EQ(within(4000, Goal::count(kNoLimit)).solutions, filled.solutions);
  neighbour.join();
}

}  // namespace
}  // namespace sudoku::test
