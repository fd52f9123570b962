#include <gtest/gtest.h>

#include <numeric>

#include "base/table.h"
#include "core/solver.h"
#include "engines/filter/candidates.h"
#include "engines/sat/sat_problem.h"
#include "engines/textbook_board.h"
#include "support/grids.h"
#include "support/plain_solver.h"

namespace sudoku::test {
namespace {

// Whether `digit` can stand at `place` while the other places take the other digits, one each.
bool isMatchable(const std::vector<NarrowDigitSet>& unit, int place, int digit) {
  std::vector<int> digits(unit.size());
  std::iota(digits.begin(), digits.end(), 0);
  do {
    bool fits = digits[place] == digit;
    for (size_t i = 0; fits && i < unit.size(); ++i) fits = unit[i].contains(digits[i]);
    if (fits) return true;
  } while (std::next_permutation(digits.begin(), digits.end()));
  return false;
}

TEST(Matching, DropsExactlyTheCandidatesThatAreInNoPerfectMatching) {
  constexpr int kSize = 5;
  Random random(1);
  Matching<NarrowDigitSet> matching;  // kept throughout, failures included
  int dropped = 0;
  for (int round = 0; round < 300; ++round) {
    std::vector<NarrowDigitSet> unit(kSize);
    for (NarrowDigitSet& place : unit) {
      for (uint64_t count = 2 + random() % 3; count > 0; --count) place.insert(random() % kSize);
    }
    std::vector<NarrowDigitSet> kept(kSize);
    const auto at = [&](int place) { return unit[place]; };
    if (matching.repair(kSize, at)) {
      kept = unit;
      matching.dropUnmatchable(kSize, at, [&](int place, NarrowDigitSet digits) {
        kept[place] -= digits;
        ++dropped;
      });
    }
    for (int i = 0; i < kSize * kSize; ++i) {
      ASSERT_EQ(kept[i / kSize].contains(i % kSize), isMatchable(unit, i / kSize, i % kSize));
    }
  }
  EXPECT_GT(dropped, 100);
}

// The first in order by its definition: no lower digit in any cell leaves a solution.
void expectFirstInOrder(const Grid& puzzle, const Grid& solution) {
  ASSERT_TRUE(isSolutionOf(puzzle, solution));
  Candidates<NarrowDigitSet> candidates{Puzzle(puzzle)};
  ASSERT_TRUE(candidates.propagate());
  const Residue residue = candidates.residueAt(candidates.checkpoint());
  const Stop never;
  SatProblem problem(residue, puzzle.cellCount(), never);
  for (const Candidate candidate : residue.open) {
    const Literal literal = {candidate, true};
    if (candidate.digit == solution[candidate.cell]) problem.assertForGood(literal);
    if (candidate.digit >= solution[candidate.cell]) continue;
    ASSERT_EQ(problem.solve({&literal, 1}, SatProblem::kNoConflictLimit),
              SatProblem::Verdict::kRefuted);
  }
}

TEST(Ordered, StaysFirstInOrderWhenItBackjumps) {
  int jumped = 0;
  for (int seed = 0; jumped < 2; ++seed) {
    ASSERT_LT(seed, 20);
    Random random(seed);
    const Grid puzzle = randomPuzzle(Shape(5, 5), 300, random);
    const Outcome outcome = Solver().run(Puzzle(puzzle), Goal::first());
    if (outcome.effort.value().backtracks <= 1000) continue;
    ++jumped;
    expectFirstInOrder(puzzle, outcome.solution);
  }
}

TEST(Ordered, CopesWithGivensLateInALargeGrid) {
  Random random(2);
  Grid puzzle = randomPuzzle(Shape(6, 6), 780, random);
  std::fill_n(puzzle.cells().begin(), 24 * 36, kBlank);
  const Outcome outcome = Solver().run(Puzzle(puzzle), Goal::first());
  EXPECT_TRUE(isSolutionOf(puzzle, outcome.solution));
}

TEST(Ordered, WorksPastOneWordOfDigits) {
  Random random(3);
  const Grid puzzle = randomPuzzle(Shape(12, 12), 17'500, random);
  EXPECT_TRUE(isSolutionOf(puzzle, Solver().run(Puzzle(puzzle), Goal::first()).solution));
}

TEST(Large, EnginesAgreeOnCounts) {
  Random random(4);
  std::set<uint64_t> counts;
  for (const Shape shape : {Shape(2, 5), Shape(3, 4), Shape(4, 4)}) {
    for (int i = 0; i < 12; ++i) {
      const int givens = shape.cellCount() * (46 + i) / 100;
      const Grid puzzle = (i % 3 == 0 ? spoiledPuzzle : randomPuzzle)(shape, givens, random);
      const uint64_t count = countSolutions(puzzle, 40);
      counts.insert(count);
      for (const char* name : {"auto", "sat", "ordered"}) {
        EXPECT_EQ(
            Solver(findByName(allEngines(), name)).run(Puzzle(puzzle), Goal::count(40)).solutions,
            count)
            << name << ' ' << puzzle;
      }
    }
  }
  EXPECT_GT(counts.size(), 4);
}

TEST(Large, AutoAnnealsHardGridsAndHandsCountsToSatAndLongCountsBack) {
  Random random(5);
  const Grid puzzle = randomPuzzle(Shape(5, 5), 275, random);
  const Outcome one = Solver().run(Puzzle(puzzle), Goal::canonical());
  EXPECT_EQ(one.engine, "anneal");
  EXPECT_TRUE(isSolutionOf(puzzle, one.solution));
  EXPECT_EQ(Solver().run(Puzzle(puzzle), Goal::canonical()).solution, one.solution);
  EXPECT_EQ(Solver().run(Puzzle(puzzle), Goal::count(2)).engine, "sat");
  const Outcome many = Solver().run(Puzzle(puzzle), Goal::count(20));
  EXPECT_EQ(many.engine, "ordered");
  EXPECT_EQ(many.solutions, 20);
}

TEST(Sat, SolvesAnOpenGridThroughTheLinearEncoding) {
  const Grid empty(Shape(3, 6));
  EXPECT_TRUE(isSolutionOf(
      empty,
      Solver(findByName(allEngines(), "sat")).run(Puzzle(empty), Goal::canonical()).solution));
}

TEST(Sat, RefusesWhatWouldNotFitInMemory) {
  const Outcome outcome =
      Solver(findByName(allEngines(), "sat")).run(Puzzle(Grid(Shape(10, 10))), Goal::canonical());
  EXPECT_EQ(outcome.ending, Ending::kMemoryLimit);
  EXPECT_EQ(outcome.status(), Status::kUnknown);
}

TEST(Solver, NeverPassesOnAWrongLargeAnswer) {
  const Engine liar = {
      .name = "liar", .summary = "", .solve = [](const Puzzle& puzzle, Goal, const Stop&) {
        Outcome outcome;
        outcome.record(puzzle.givens, 1);
        return outcome;
      }};
  EXPECT_THROW(Solver(&liar).run(Puzzle(Grid(Shape(4, 4))), Goal::canonical()), std::logic_error);
}

}  // namespace
}  // namespace sudoku::test
