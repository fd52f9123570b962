#include <gtest/gtest.h>

#include "base/table.h"
#include "core/judge.h"
#include "core/solver.h"
#include "engines/anneal/annealer.h"
#include "engines/anneal/case_race.h"
#include "engines/anneal/cases.h"
#include "engines/filter/candidates.h"
#include "engines/textbook_board.h"
#include "support/grids.h"
#include "support/plain_solver.h"

namespace sudoku::test {
namespace {

const Engine* anneal() {
  return findByName(allEngines(), "anneal");
}

Puzzle halfFilled(int seed, int givens = 280) {
  Random random(seed);
  return Puzzle(randomPuzzle(Shape(5, 5), givens, random));
}

// The filter leaves it open, but it has no solution.
Puzzle subtlySpoiled() {
  const Solver sat(findByName(allEngines(), "sat"));
  for (Random random(1);;) {
    Puzzle puzzle(spoiledPuzzle(Shape(5, 5), 300, random));
    const Outcome outcome = sat.run(puzzle, Goal::any());
    if (outcome.solutions == 0 && outcome.effort.value().backtracks > 100) return puzzle;
  }
}

TEST(ExactCover, GivesEachCellChancesThatAddUpToAboutOne) {
  const ExactCover cover(residueOf(halfFilled(1)).value());
  std::vector<double> sums(cover.openCellCount());
  for (uint32_t candidate = 0; candidate < cover.candidateCount(); ++candidate) {
    sums.at(cover.constraintsOf(candidate).front()) += cover.chanceOf(candidate);
  }
  double error = 0;
  for (const double sum : sums) error += std::abs(sum - 1);
  EXPECT_LT(error / cover.openCellCount(), 0.03);
}

TEST(Thermostat, CoolsMeltsAgainAndWarms) {
  Thermostat thermostat(ExactCover(residueOf(halfFilled(1)).value()));
  const double melting = thermostat.heat();
  double coldest = melting;
  int steps = 0;
  do {
    coldest = thermostat.heat();
    thermostat.adjust(100);
  } while (thermostat.heat() < coldest && ++steps < 10'000);
  EXPECT_LT(coldest, melting / 2);
  EXPECT_EQ(thermostat.heat(), melting);
  thermostat.adjust(2);
  EXPECT_GT(thermostat.heat(), melting);
}

TEST(LikelyCases, HoldEachSolutionOnce) {
  Random random(2);
  size_t mostCases = 0;
  for (int round = 0; round < 60; ++round) {
    const Grid puzzle = (round % 3 == 0 ? spoiledPuzzle : randomPuzzle)(kClassic, 28, random);
    const std::vector<Residue> cases = likelyCases(Puzzle(puzzle), 16, Stop());
    uint64_t solutions = 0;
    for (const Residue& each : cases) {
      Marks marks = {};
      for (int cell = 0; cell < 81; ++cell) marks[cell] = 1 << each.solved[cell] >> 1;
      for (const auto [cell, digit] : each.open) marks[cell] |= 1 << indexOf(digit);
      Puzzle marked(each.solved);
      marked.marks = std::make_shared<const Marks>(marks);
      solutions += Solver().run(marked, Goal::count(kNoLimit)).solutions;
    }
    ASSERT_EQ(solutions, countSolutions(puzzle, kNoLimit)) << puzzle;
    mostCases = std::max(mostCases, cases.size());
  }
  EXPECT_EQ(mostCases, 16);
}

TEST(Anneal, SolvesGridsOfManyShapesAndFillings) {
  Random random(1);
  for (const Shape shape : {Shape(2, 2), Shape(3, 2), Shape(3, 4), Shape(4, 4), Shape(5, 6)}) {
    for (const int percent : {0, 20, 40, 70, 100}) {
      const Grid puzzle = randomPuzzle(shape, shape.cellCount() * percent / 100, random);
      const Outcome outcome = Solver(anneal()).run(Puzzle(puzzle), Goal::canonical());
      ASSERT_EQ(outcome.status(), Status::kSolved) << puzzle;
      EXPECT_TRUE(isSolutionOf(puzzle, outcome.solution));
    }
  }
}

TEST(Anneal, KeepsFurtherUnits) {
  for (const Variant& variant :
       {Variant::named("x"), Variant::named("windoku"), Variant::named("x windoku")}) {
    const Puzzle puzzle(Grid(kClassic), Rules::of(kClassic, variant));
    const Outcome outcome = Solver(anneal()).run(puzzle, Goal::canonical());
    ASSERT_EQ(outcome.status(), Status::kSolved);
    EXPECT_TRUE(passesJudge(puzzle, outcome.solution));
  }
}

TEST(Anneal, SaysNoneOnlyForWhatItsFilterProves) {
  EXPECT_EQ(Solver(anneal()).run(puzzleOf(kDeceptive), Goal::any()).status(), Status::kNone);
  const Puzzle spoiled = subtlySpoiled();
  const Outcome outcome = Solver(anneal()).run(spoiled, {Goal::Kind::kAny, 1, 2});
  EXPECT_EQ(outcome.ending, Ending::kStalled);
  EXPECT_EQ(outcome.status(), Status::kUnknown);
  EXPECT_EQ(Solver(anneal()).run(spoiled, Goal::count(2)).status(), Status::kNone);
}

TEST(Threads, AnnealingStopsAtALimit) {
  const Puzzle spoiled = subtlySpoiled();
  EXPECT_EQ(Solver(anneal(), {.seconds = 0.05}, 3).run(spoiled, Goal::any()).ending,
            Ending::kTimeLimit);
  volatile std::sig_atomic_t pressed = 0;
  const Stop stop({.seconds = {}, .interrupted = &pressed});
  int questions = 0;
  const auto isFree = [&] {
    if (++questions == 10) raiseFlag(pressed);
    return true;
  };
  EXPECT_EQ(anneal()->solveWithCrew(spoiled, Goal::any(), stop, {3, isFree}).ending,
            Ending::kInterrupted);
}

void expectAlike(const Outcome& shared, const Outcome& alone) {
  EXPECT_EQ(shared.status(), alone.status());
  EXPECT_EQ(shared.solution, alone.solution);
  EXPECT_EQ(shared.engine, alone.engine);
  EXPECT_EQ(shared.effort.value().guesses, alone.effort.value().guesses);
}

TEST(Threads, ARaceEndsAlikeOnAnyNumberOfThem) {
  std::set<std::string_view> winners;
  for (const int seed : {0, 4, 128}) {
    const Puzzle puzzle = halfFilled(seed, 290);
    const Outcome alone = Solver().run(puzzle, Goal::canonical());
    ASSERT_TRUE(isSolutionOf(puzzle.givens, alone.solution));
    winners.insert(alone.engine);
    expectAlike(Solver(nullptr, {}, 3).run(puzzle, Goal::canonical()), alone);
  }
  EXPECT_EQ(winners, (std::set<std::string_view>{"anneal", "sat"}));
}

TEST(Threads, ARaceOfCasesIsCompleteAndEndsAlikeOnAnyNumberOfThem) {
  Random random(3);
  std::set<Status> statuses;
  for (int round = 0; round < 16; ++round) {
    const Puzzle puzzle(spoiledPuzzle(kClassic, 24 + round % 6, random));
    const Outcome alone = raceCases(puzzle, Stop(), {});
    statuses.insert(alone.status());
    ASSERT_EQ(alone.solutions, countSolutions(puzzle.givens, 1)) << puzzle.givens;
    EXPECT_TRUE(alone.solutions == 0 || isSolutionOf(puzzle.givens, alone.solution));
    expectAlike(raceCases(puzzle, Stop(), {2 + round % 4}), alone);
  }
  EXPECT_EQ(statuses, (std::set{Status::kSolved, Status::kNone}));
}

TEST(Threads, SatStillRefutesBesideTheAnnealers) {
  const Puzzle spoiled = subtlySpoiled();
  const Outcome alone = Solver().run(spoiled, Goal::canonical());
  EXPECT_EQ(alone.status(), Status::kNone);
  EXPECT_EQ(alone.engine, "sat");
  expectAlike(Solver(nullptr, {}, 3).run(spoiled, Goal::canonical()), alone);
}

TEST(Anneal, LeavesAGridWithFewSolutionsToTheRaceOfCases) {
  const Puzzle puzzle = halfFilled(386, 290);
  const Outcome outcome = Solver(nullptr, {}, 2).run(puzzle, Goal::canonical());
  EXPECT_EQ(outcome.engine, "sat");
  EXPECT_TRUE(isSolutionOf(puzzle.givens, outcome.solution));
}

TEST(Anneal, GoesOnWhereSatLacksMemory) {
  // The annealers need more than their head start for some of these.
  for (int seed = 0; seed < 4; ++seed) {
    const Outcome outcome =
        Solver(nullptr, {.seconds = {}, .bytes = 1000}).run(halfFilled(seed, 290), Goal::any());
    EXPECT_EQ(outcome.status(), Status::kSolved);
    EXPECT_NE(outcome.engine, "sat");
  }
}

}  // namespace
}  // namespace sudoku::test
