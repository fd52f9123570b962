// Each rule and each mixture, against the tests' own solver.
#include <gtest/gtest.h>

#include "base/table.h"
#include "core/judge.h"
#include "core/solver.h"
#include "generate/full_grid.h"
#include "io/format.h"
#include "io/reading.h"
#include "rules/rule.h"
#include "support/grids.h"
#include "support/variant_solver.h"

namespace sudoku::test {
namespace {

enum Mixture : uint8_t { kCross = 1, kWindows = 2, kRegions = 4, kCages = 8, kMarks = 16 };

Variant namedIn(int mixture) {
  return Variant::named(formatted("{} {}", (mixture & kCross) != 0 ? "x" : "",
                                  (mixture & kWindows) != 0 ? "windoku" : ""));
}

// Cells with the same digit exchange their boxes, so the solution stays one.
std::vector<int> regionsFor(const Grid& solution, Random& random) {
  std::vector<int> regions(solution.cellCount());
  for (int cell = 0; cell < solution.cellCount(); ++cell)
    regions[cell] = solution.shape().boxOf(cell);
  for (int tries = 0; tries < 8 * solution.size(); ++tries) {
    const int a = static_cast<int>(random() % regions.size());
    const int b = static_cast<int>(random() % regions.size());
    if (solution[a] == solution[b]) std::swap(regions[a], regions[b]);
  }
  return regions;
}

// Runs of cells down or across, with a few cells left out.
std::vector<Clue> cagesFor(const Grid& solution, Random& random) {
  std::vector<Clue> cages;
  std::vector<bool> isTaken(solution.cellCount());
  for (int start = 0; start < solution.cellCount(); ++start) {
    Clue cage = {&kCage, {0}};
    unsigned seen = 0;
    for (int cell = start;
         cell < solution.cellCount() && !isTaken[cell] && (seen >> solution[cell] & 1) == 0 &&
         random() % 8 != 0 && cage.cells.size() < 5;
         cell += random() % 2 == 0 ? 1 : solution.size()) {
      isTaken[cell] = true;
      seen |= 1U << solution[cell];
      cage.numbers[0] += solution[cell];
      cage.cells.push_back(cell);
    }
    if (!cage.cells.empty()) cages.push_back(cage);
  }
  return cages;
}

Puzzle randomVariant(Shape shape, int mixture, Random& random) {
  Variant variant = namedIn(mixture);
  sudoku::Random seeded(random());
  const Grid solution = guessedGrid(*Rules::of(shape, variant), seeded);
  if ((mixture & kRegions) != 0) variant.regions = regionsFor(solution, random);
  if ((mixture & kCages) != 0) variant.add({.clues = cagesFor(solution, random)});
  Puzzle puzzle(solution, variant.isClassic() ? nullptr : Rules::of(shape, variant));
  const uint64_t percentBlank = shape == kClassic ? 50 + random() % 15 : 65 + random() % 35;
  for (Digit& digit : puzzle.givens.cells()) digit = random() % 100 < percentBlank ? kBlank : digit;
  if (random() % 4 == 0) puzzle.givens[static_cast<int>(random() % shape.cellCount())] = 1;
  if ((mixture & kMarks) == 0) return puzzle;
  Marks marks;
  for (int cell = 0; cell < 81; ++cell)
    marks[cell] = ((random() | random() >> 9) & 511) | 1 << indexOf(solution[cell]);
  puzzle.marks = std::make_shared<const Marks>(marks);
  return puzzle;
}

void forEachMixture(const std::function<void(const Puzzle&)>& check) {
  Random random(17);
  for (const Shape shape : {Shape(2, 2), Shape(2, 3), kClassic}) {
    for (int mixture = 1; mixture < (shape == kClassic ? 32 : 16); ++mixture) {
      if ((mixture & kWindows) != 0 && shape == Shape(2, 3)) continue;
      const Variant named = namedIn(mixture);
      if (shape.size() == 4 &&
          listSolutions(Puzzle(Grid(shape), Rules::of(shape, named)), 1).empty())
        continue;
      for (int round = 0; round < 3 * scale(); ++round)
        check(randomVariant(shape, mixture, random));
    }
  }
}

std::string jsonOf(const Puzzle& puzzle) {
  std::string text;
  findByName(allFormats(), "json")->write({.puzzle = &puzzle}, text);
  return text;
}

void expectAgreement(const Engine* engine, const Puzzle& puzzle, const std::vector<Grid>& expected,
                     uint64_t limit) {
  SCOPED_TRACE(engine ? engine->name : "auto");
  const Solver solver(engine);
  EXPECT_EQ(solver.run(puzzle, Goal::count(limit)).solutions, expected.size());
  const Outcome answer = solver.run(puzzle, Goal::canonical());
  ASSERT_EQ(answer.solutions, std::min<size_t>(expected.size(), 2));
  if (!expected.empty()) {
    EXPECT_EQ(answer.solution, expected.front());
  }
  if (engine && !engine->listsAll) return;
  std::vector<Grid> listed;
  const Goal::Visit visit = [&](const Grid& solution) { listed.push_back(solution); };
  solver.run(puzzle, Goal::all(limit, visit));
  EXPECT_EQ(listed, expected);
}

TEST(Variants, EveryEngineThatTakesThemAgreesWithThePlainSolver) {
  constexpr uint64_t kLimit = 6;
  std::array<int, 3> verdicts = {};
  forEachMixture([&](const Puzzle& puzzle) {
    SCOPED_TRACE(jsonOf(puzzle));
    const std::vector<Grid> expected = listSolutions(puzzle, kLimit);
    ++verdicts[std::min<size_t>(expected.size(), 2)];
    expectAgreement(nullptr, puzzle, expected, kLimit);
    for (const Engine& engine : allEngines()) {
      if (engine.accepts(puzzle) && engine.provesUniqueness)
        expectAgreement(&engine, puzzle, expected, kLimit);
    }
  });
  for (const int verdict : verdicts) EXPECT_GT(verdict, 10);
}

// Four cells of a row share three digits. No cell has just two, and any other guess is in vain.
TEST(Variants, SingleGuessesWhereMarksAreFewest) {
  Marks marks;
  marks.fill(0b111'111'111);
  for (const int cell : {0, 2, 4, 7}) marks[cell] = 0b111;
  Puzzle puzzle((Grid(kClassic)));
  puzzle.marks = std::make_shared<const Marks>(marks);
  const Outcome outcome = Solver(findByName(allEngines(), "single")).run(puzzle, Goal::prove());
  EXPECT_EQ(outcome.status(), Status::kNone);
  EXPECT_LT(outcome.effort.value().guesses, 10);
}

// A search with many dead ends may start again. The puzzle is Arto Inkala's, less a given.
TEST(Variants, WeightedCountsEachSolutionOnce) {
  const Solver weighted(findByName(allEngines(), "weighted"));
  const Solver single(findByName(allEngines(), "single"));
  const Grid hard =
      readAll(
          "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..")[0]
          .puzzle.givens;
  for (int cell = 0; cell < hard.cellCount(); ++cell) {
    if (hard[cell] == kBlank) continue;
    Puzzle puzzle(hard);
    puzzle.givens[cell] = kBlank;
    EXPECT_EQ(weighted.run(puzzle, Goal::count(kNoLimit)).solutions,
              single.run(puzzle, Goal::count(kNoLimit)).solutions)
        << cell;
  }
}

TEST(Variants, TheJudgeAgreesWithThePlainSolver) {
  std::array<int, 2> verdicts = {};
  forEachMixture([&](const Puzzle& puzzle) {
    // These keep the givens and some of the rules.
    Variant fewer = puzzle.rules()->variant();
    const bool hasWindows = fewer.has(kWindoku);
    std::erase_if(fewer.clues, [&](const Clue& clue) {
      return clue.rule == &kCage || (hasWindows && clue.rule == &kDiagonals);
    });
    for (const Variant& variant : {fewer, Variant()}) {
      for (const Grid& answer :
           listSolutions(Puzzle(puzzle.givens, Rules::of(puzzle.shape(), variant)), 2)) {
        Puzzle filled = puzzle;
        filled.givens = answer;
        const bool isRight = !listSolutions(filled, 1).empty();
        ++verdicts[isRight ? 1 : 0];
        EXPECT_EQ(passesJudge(puzzle, answer), isRight) << jsonOf(puzzle) << answer;
      }
    }
  });
  for (const int verdict : verdicts) EXPECT_GT(verdict, 50);
}

TEST(Variants, JsonKeepsEverything) {
  forEachMixture([](const Puzzle& puzzle) {
    const std::string text = jsonOf(puzzle);
    const std::vector<Record> records = readAll(text);
    ASSERT_EQ(records.size(), 1U) << text;
    ASSERT_EQ(records[0].fault, "") << text;
    const Puzzle& again = records[0].puzzle;
    EXPECT_EQ(listSolutions(again, 2), listSolutions(puzzle, 2)) << text;
    EXPECT_EQ(again.rules()->variant().clues, puzzle.rules()->variant().clues) << text;
    EXPECT_EQ(again.marks ? *again.marks : Marks(), puzzle.marks ? *puzzle.marks : Marks()) << text;
  });
}

}  // namespace
}  // namespace sudoku::test
