// Both vector engines, on every target that this CPU runs.
#include <gtest/gtest.h>

#include <iostream>

#include "engines/simd/simd.h"
#include "engines/single/single.h"
#include "engines/textbook_board.h"
#include "support/grids.h"
#include "support/plain_solver.h"

namespace sudoku::test {
namespace {

using SolveOn = decltype(&simd::solveOn);

std::vector<Outcome> solveAll(const Target& target, std::span<const Grid> grids, Goal goal,
                              SolveOn solveOn = simd::solveOn) {
  const std::vector<Puzzle> puzzles(grids.begin(), grids.end());
  std::vector<Outcome> outcomes(puzzles.size());
  std::vector<Job> jobs;
  for (size_t i = 0; i < puzzles.size(); ++i) jobs.push_back({&puzzles[i], &outcomes[i]});
  solveOn(target, jobs, goal, {});
  return outcomes;
}

// From nearly empty to full; a third are spoiled.
std::vector<Grid> mixedPuzzles(int count, Random& random) {
  std::vector<Grid> puzzles;
  for (int i = 0; i < count; ++i) {
    const int givens = i % 4 == 0 ? 1 + i / 4 % 81 : 22 + i % 19;
    puzzles.push_back((i % 3 == 0 ? spoiledPuzzle : randomPuzzle)(kClassic, givens, random));
  }
  return puzzles;
}

void expectAgreementWithThePlainSolver(SolveOn solveOn) {
  constexpr uint64_t kLimit = 12;
  constexpr int kPerRound = 1000;
  std::array<int, 3> verdicts = {};
  int stalls = 0;
  for (int round = 0; round < scale(); ++round) {
    Random random(round);
    const std::vector<Grid> puzzles = mixedPuzzles(kPerRound, random);
    std::vector<uint64_t> counts;
    std::vector<std::optional<Grid>> firsts;
    for (const Grid& puzzle : puzzles) {
      counts.push_back(countSolutions(puzzle, kLimit));
      firsts.push_back(firstSolution(puzzle));
      ++verdicts[std::min<uint64_t>(counts.back(), 2)];
    }
    for (const Target& target : supportedTargets()) {
      for (const Goal goal : {Goal::count(kLimit), Goal::prove(), Goal::first(), Goal::any()}) {
        const std::vector<Outcome> outcomes = solveAll(target, puzzles, goal, solveOn);
        for (size_t i = 0; i < puzzles.size(); ++i) {
          if (outcomes[i].ending == Ending::kStalled) {
            ++stalls;
            continue;
          }
          ASSERT_EQ(outcomes[i].solutions, std::min(counts[i], goal.limit))
              << target.name << ' ' << puzzles[i];
          if (goal.kind == Goal::Kind::kCount || counts[i] == 0) continue;
          if (goal.kind == Goal::Kind::kFirst || counts[i] == 1) {
            ASSERT_EQ(outcomes[i].solution, firsts[i]) << target.name << ' ' << puzzles[i];
          } else if (goal.kind == Goal::Kind::kAny) {
            ASSERT_TRUE(isSolutionOf(puzzles[i], outcomes[i].solution)) << puzzles[i];
          }
        }
      }
    }
  }
  for (const int verdict : verdicts) EXPECT_GT(verdict, kPerRound * scale() / 20);
  EXPECT_LT(stalls, 10 * scale());
}

TEST(SimdTargets, AgreeWithThePlainSolver) {
  expectAgreementWithThePlainSolver(simd::solveOn);
}

TEST(SingleTargets, AgreeWithThePlainSolver) {
  expectAgreementWithThePlainSolver(single::solveOn);
}

TEST(SingleTargets, MakeTheSameSearch) {
  Random random(5);
  const std::vector<Grid> puzzles = mixedPuzzles(200, random);
  const auto best = solveAll(supportedTargets().front(), puzzles, Goal::any(), single::solveOn);
  for (const Target& target : supportedTargets()) {
    std::cout << "target " << target.name << '\n';  // tests/cpus looks for this
    const std::vector<Outcome> other = solveAll(target, puzzles, Goal::any(), single::solveOn);
    for (size_t i = 0; i < puzzles.size(); ++i) {
      EXPECT_EQ(other[i].solution, best[i].solution) << target.name << ' ' << puzzles[i];
      EXPECT_EQ(other[i].effort.value().guesses, best[i].effort.value().guesses) << puzzles[i];
    }
  }
}

TEST(SingleTargets, SeeEveryClashOfAFullGrid) {
  std::vector<Grid> grids;
  for (int cell = 0; cell < 81; ++cell) {
    for (int other = 0; other < cell; ++other) {
      Grid grid = gridOf(kEasyAnswer);
      std::swap(grid[cell], grid[other]);
      if (grid[cell] != grid[other]) grids.push_back(grid);
    }
  }
  for (const Target& target : supportedTargets()) {
    for (const Outcome& outcome : solveAll(target, grids, Goal::prove(), single::solveOn)) {
      ASSERT_EQ(outcome.status(), Status::kNone) << target.name;
    }
  }
}

// Alone, a puzzle spreads over all lanes; early in a long batch it stays in one.
TEST(SimdTargets, SharingLanesChangesNeitherTheAnswerNorTheEffort) {
  Random random(7);
  const std::vector<Grid> puzzles = mixedPuzzles(1500, random);
  const std::vector<Outcome> together = solveAll(supportedTargets().front(), puzzles, Goal::any());
  for (const Target& target : supportedTargets()) {
    for (size_t i = 0; i < 40; ++i) {
      const Outcome alone = solveAll(target, {&puzzles[i], 1}, Goal::any()).front();
      EXPECT_EQ(alone.solution, together[i].solution) << target.name << ' ' << puzzles[i];
      EXPECT_EQ(alone.effort.value().guesses, together[i].effort.value().guesses) << puzzles[i];
    }
  }
}

TEST(SimdTargets, CountExactlyWhileSharing) {
  Random random(3);
  for (int i = 0; i < 4; ++i) {
    const Grid puzzle = randomPuzzle(kClassic, 25, random);
    const uint64_t count = countSolutions(puzzle, kNoLimit);
    for (const Target& target : supportedTargets()) {
      EXPECT_EQ(solveAll(target, {&puzzle, 1}, Goal::count(kNoLimit)).front().solutions, count);
    }
  }
}

}  // namespace
}  // namespace sudoku::test
