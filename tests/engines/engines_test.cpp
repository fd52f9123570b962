#include <gtest/gtest.h>

#include <numeric>

#include "base/table.h"
#include "core/solver.h"
#include "engines/textbook_board.h"
#include "support/grids.h"
#include "support/plain_solver.h"

namespace sudoku::test {
namespace {

class EveryEngine : public testing::TestWithParam<std::string> {
 protected:
  const Engine* engine_ = findByName(allEngines(), GetParam());
};

std::vector<std::string> engineNames() {
  std::vector<std::string> names;
  for (const Engine& engine : allEngines()) names.emplace_back(engine.name);
  return names;
}

INSTANTIATE_TEST_SUITE_P(Engines, EveryEngine, testing::ValuesIn(engineNames()),
                         [](const auto& row) { return row.param; });

TEST_P(EveryEngine, AgreesWithThePlainSolver) {
  Random random(1);
  Solver solver(engine_);
  std::set<uint64_t> verdicts;
  for (const Shape shape : {Shape(2, 2), Shape(2, 3), Shape(3, 2), Shape(2, 4), kClassic}) {
    for (int i = 0; i < 60 && engine_->accepts(Puzzle(Grid(shape))); ++i) {
      const int givens = shape.cellCount() * (35 + i % 25) / 100;
      const Grid puzzle = (i % 3 == 0 ? spoiledPuzzle : randomPuzzle)(shape, givens, random);
      SCOPED_TRACE(lineOf(puzzle));
      const uint64_t count = countSolutions(puzzle, 20);
      verdicts.insert(std::min<uint64_t>(count, 2));
      EXPECT_EQ(solver.run(Puzzle(puzzle), Goal::count(20)).solutions, count);
      const Outcome answer = solver.run(Puzzle(puzzle), Goal::canonical());
      ASSERT_EQ(answer.solutions == 0, count == 0);
      EXPECT_TRUE(answer.isKnown() || !engine_->counts);
      if (count == 0) continue;
      if (engine_->counts || count == 1) {
        EXPECT_EQ(answer.solution, firstSolution(puzzle));
      }
      EXPECT_TRUE(isSolutionOf(puzzle, solver.run(Puzzle(puzzle), Goal::any()).solution));
    }
  }
  EXPECT_EQ(verdicts.size(), 3);
}

TEST_P(EveryEngine, ClaimsUniquenessOnlyWithAProof) {
  EXPECT_EQ(Solver(engine_).run(puzzleOf(kEasy), Goal::canonical()).status(),
            engine_->provesUniqueness ? Status::kUnique : Status::kSolved);
}

TEST_P(EveryEngine, RefusesAClashWithoutSearching) {
  for (const int other : {79, 8, 70}) {  // same row, column and box as the last cell
    Grid puzzle;
    puzzle[80] = puzzle[other] = 5;
    const Outcome outcome = Solver(engine_).run(Puzzle(puzzle), Goal::canonical());
    EXPECT_EQ(outcome.status(), Status::kNone);
    EXPECT_EQ(outcome.effort.value().guesses, 0);
  }
}

TEST_P(EveryEngine, ALimitMeansUnknownAndNeverNone) {
  const Outcome timedOut = Solver(engine_, {.seconds = 0.02}).run(Puzzle(), Goal::count(kNoLimit));
  EXPECT_EQ(timedOut.ending, Ending::kTimeLimit);
  EXPECT_EQ(timedOut.status(), Status::kUnknown);
  const std::sig_atomic_t pressed = 1;
  EXPECT_EQ(Solver(engine_, {std::nullopt, &pressed}).run(Puzzle(), Goal::count(kNoLimit)).ending,
            Ending::kInterrupted);
}

// The classic units, and the two diagonals.
TEST_P(EveryEngine, FollowsAPuzzlesOwnRulesOrDoesNotAcceptIt) {
  Puzzle puzzle(Grid(Shape(2, 2)), Rules::of(Shape(2, 2), Variant::named("x")));
  ASSERT_EQ(engine_->accepts(puzzle), GetParam() == "ordered" || GetParam() == "sat" ||
                                          GetParam() == "anneal" || GetParam() == "weighted");
  if (!engine_->accepts(puzzle)) return;
  EXPECT_EQ(Solver(engine_).run(puzzle, Goal::count(1000)).solutions, 48);  // of the classic 288
  puzzle.givens[0] = puzzle.givens[15] = 1;
  EXPECT_EQ(Solver(engine_).run(puzzle, Goal::canonical()).status(), Status::kNone);
}

TEST(Bitmask, MakesTheTextbookSearch) {
  const Outcome outcome =
      Solver(findByName(allEngines(), "bitmask")).run(puzzleOf(kEasy), Goal::canonical());
  const uint64_t blanks = std::ranges::count(kEasy, '0');
  EXPECT_EQ(outcome.effort.value().backtracks, 476);
  EXPECT_EQ(std::reduce(outcome.placements.begin(), outcome.placements.end()), 476 + blanks);
  EXPECT_EQ(outcome.placements.at(1), 0);  // a given
}

// Gives up on every grid with few givens, and counts the others plainly.
void stallWhenSparse(std::span<const Job> jobs, Goal goal, const Limits& /*limits*/) {
  for (const Job& job : jobs) {
    *job.outcome = {};
    if (job.puzzle->givens.filledCount() < 40) {
      job.outcome->ending = Ending::kStalled;
      continue;
    }
    job.outcome->solutions = countSolutions(job.puzzle->givens, goal.limit);
    if (job.outcome->solutions == goal.limit) job.outcome->ending = Ending::kEnough;
  }
}

TEST(Solver, CountsExactlyThroughStalls) {
  const Engine stalling = {
      .name = "stalling", .summary = "", .canStall = true, .solveBatch = stallWhenSparse};
  Random random(9);
  std::set<Ending> endings;
  for (int i = 0; i < 12; ++i) {
    const Grid puzzle = (i % 4 == 0 ? spoiledPuzzle : randomPuzzle)(kClassic, 28 + i, random);
    const uint64_t count = countSolutions(puzzle, 30);
    const Outcome outcome = Solver(&stalling).run(Puzzle(puzzle), Goal::count(30));
    EXPECT_EQ(outcome.solutions, count) << puzzle;
    EXPECT_EQ(outcome.ending, count == 30 ? Ending::kEnough : Ending::kExhausted) << puzzle;
    endings.insert(outcome.ending);
  }
  EXPECT_EQ(endings.size(), 2);
}

TEST(Solver, SeesThroughADeceptiveGrid) {
  for (const Goal goal : {Goal::any(), Goal::first(), Goal::prove(), Goal::count(1000)}) {
    EXPECT_EQ(Solver().run(puzzleOf(kDeceptive), goal).status(), Status::kNone);
  }
}

}  // namespace
}  // namespace sudoku::test
