// Every row of the table of rules, so a new rule is tried without a new test.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "base/table.h"
#include "core/judge.h"
#include "core/solver.h"
#include "io/format.h"
#include "io/reading.h"
#include "rules/rule.h"
#include "support/grids.h"
#include "support/shell.h"
#include "support/variant_solver.h"

namespace sudoku::test {
namespace {

int below(int bound, Random& random) {
  return static_cast<int>(random() % bound);
}

// A walk of a king, a straight line to the edge, or a square of four.
std::vector<int> randomCells(Shape shape, size_t count, Random& random) {
  const int size = shape.size();
  int row = below(size, random);
  int column = below(size, random);
  const int kind = below(3, random);
  const int corner = shape.cellAt(row % (size - 1), column % (size - 1));
  if (kind == 0 && count == 4) return {corner, corner + 1, corner + size, corner + size + 1};
  std::vector<int> cells;
  for (int down = 0, right = 0; std::min(row, column) >= 0 && std::max(row, column) < size;
       row += down, column += right) {
    cells.push_back(shape.cellAt(row, column));
    if (kind != 1 && cells.size() == count) break;
    if (kind == 1 && cells.size() > 1) continue;
    do {
      down = below(3, random) - 1;
      right = below(3, random) - 1;
    } while (down == 0 && right == 0);
  }
  return cells;
}

Clue randomClue(const Rule& rule, Shape shape, Random& random) {
  const auto countIn = [&](Rule::Range range, size_t most) {
    return range.least + random() % (std::min(range.most, most) + 1 - range.least);
  };
  Clue clue = {&rule};
  for (size_t count = countIn(rule.numberCount, 3); count > 0; --count)
    clue.numbers.push_back(below(below(2, random) == 0 ? shape.size() + 1 : 20, random));
  if (rule.needsCells()) clue.cells = randomCells(shape, countIn(rule.cellCount, 6), random);
  return clue;
}

// Most clues are true of the solution, or hardly any puzzle would have one.
void addClue(const Rule& rule, const Grid& solution, Variant& variant, Random& random) {
  const Shape shape = solution.shape();
  const bool mustHold = rule.needsCells() && below(12, random) != 0;
  for (int tries = 0; tries < 300; ++tries) {
    Variant more = variant;
    more.add(randomClue(rule, shape, random));
    if (!faultIn(more, shape).empty()) continue;
    if (mustHold && !rule.keeps({more.clues.back(), more, shape}, solution)) continue;
    variant = more;
    return;
  }
}

Puzzle randomPuzzleWith(std::span<const Rule* const> rules, Shape shape, Random& random) {
  Variant variant;
  Grid solution = randomSolution(shape, random);
  for (const Rule* rule : rules) {
    if (!rule->needsCells()) addClue(*rule, solution, variant, random);
  }
  const Outcome any = Solver().run(Puzzle(Grid(shape), Rules::of(shape, variant)), Goal::any());
  if (!variant.isClassic() && any.solutions > 0) solution = any.solution;
  for (const Rule* rule : rules) {
    for (int count = below(3, random); rule->needsCells() && count >= 0; --count)
      addClue(*rule, solution, variant, random);
  }
  const int percentGiven = shape.size() == 4 ? below(20, random) : 25 + below(15, random);
  for (Digit& digit : solution.cells()) digit = below(100, random) < percentGiven ? digit : kBlank;
  return Puzzle(solution, Rules::of(shape, variant));
}

// Each rule alone, and then with up to four others.
void forEachPuzzle(int rounds, const std::function<void(const Puzzle&)>& check) {
  Random random(27);
  std::set<const Rule*> seen;
  for (const Shape shape : {Shape(2, 2), Shape(2, 3)}) {
    for (const Rule* rule : allRules()) {
      for (int round = 0; round < rounds * scale(); ++round) {
        std::vector<const Rule*> rules = {rule};
        for (int other = 0; other < round % 5; ++other)
          rules.push_back(allRules()[random() % allRules().size()]);
        const Puzzle puzzle = randomPuzzleWith(rules, shape, random);
        for (const Rule* used : rulesOf(puzzle.rules()->variant())) seen.insert(used);
        check(puzzle);
      }
    }
  }
  EXPECT_EQ(seen.size(), allRules().size());
}

std::string jsonOf(const Puzzle& puzzle) {
  std::string text;
  findByName(allFormats(), "json")->write({.puzzle = &puzzle}, text);
  return text;
}

std::string pictureOf(const Puzzle& puzzle) {
  return run("sudoku convert --format svg", jsonOf(puzzle)).out;
}

// The plain enumerator lists the classic solutions, and the judge sifts them.
TEST(Rules, EnginesCountWhatThePlainEnumeratorDoes) {
  std::array<int, 3> verdicts = {};
  forEachPuzzle(10, [&](const Puzzle& puzzle) {
    SCOPED_TRACE(jsonOf(puzzle));
    std::vector<Grid> expected = listSolutions(Puzzle(puzzle.givens), SIZE_MAX);
    std::erase_if(expected, [&](const Grid& answer) { return !passesJudge(puzzle, answer); });
    ++verdicts[std::min<size_t>(expected.size(), 2)];
    EXPECT_EQ(Solver().run(puzzle, Goal::count(kNoLimit)).solutions, expected.size());
    if (!expected.empty()) {
      EXPECT_EQ(Solver().run(puzzle, Goal::canonical()).solution, expected.front());
    }
    for (const Engine& engine : allEngines()) {
      if (!engine.accepts(puzzle) || !engine.provesUniqueness) continue;
      EXPECT_EQ(Solver(&engine).run(puzzle, Goal::count(50)).solutions,
                std::min<size_t>(expected.size(), 50))
          << engine.name;
    }
  });
  for (const int verdict : verdicts) EXPECT_GT(verdict, 30);
}

TEST(Rules, JsonAndLinesKeepEveryClue) {
  forEachPuzzle(3, [](const Puzzle& puzzle) {
    const Variant& variant = puzzle.rules()->variant();
    std::string lines = lineOf(puzzle.givens) + '\n';
    for (const Clue& clue : variant.clues)
      lines += (clue.rule == &kDiagonals ? "Sudoku X" : lineOf(clue, puzzle.shape())) + '\n';
    for (const std::string& text : {jsonOf(puzzle), lines}) {
      const std::vector<Record> records = readAll(text);
      ASSERT_EQ(records.size(), 1U) << text;
      ASSERT_EQ(records[0].fault, "") << text;
      EXPECT_EQ(records[0].puzzle.givens, puzzle.givens) << text;
      EXPECT_THAT(records[0].puzzle.rules()->variant().clues,
                  testing::UnorderedElementsAreArray(variant.clues))
          << text;
    }
  });
}

TEST(Rules, APictureDrawsEachClueAndStatesEachRule) {
  forEachPuzzle(1, [](const Puzzle& puzzle) {
    const std::string picture = pictureOf(puzzle);
    const Variant& variant = puzzle.rules()->variant();
    for (const Rule* rule : rulesOf(variant)) {
      EXPECT_THAT(picture, testing::HasSubstr(rule->words.substr(0, 6)));
      EXPECT_TRUE(rule->draw || !rule->needsCells()) << rule->name;
    }
    if (variant.clues.size() < 2) return;
    Variant fewer = variant;
    fewer.clues.pop_back();
    EXPECT_LT(pictureOf(Puzzle(puzzle.givens, Rules::of(puzzle.shape(), fewer))).size(),
              picture.size());
  });
}

// What each rule means, worked out by eye on this grid:
//   1 6 3  4 5 8  9 7 2
//   4 5 9  7 1 2  8 6 3
//   8 7 2  3 9 6  5 1 4
TEST(Rules, TheJudgeKnowsWhatEachMeans) {
  for (const auto& [kept, broken] : {
           std::pair("cage 10 r1c1 r1c2 r1c3", "cage 11 r1c1 r1c2 r1c3"),
           {"cage r1c1 r2c4", "cage r1c1 r2c5"},
           {"region r1c1 r2c4", "region r1c1 r2c5"},
           {"arrow r2c3 r2c2 r2c1", "arrow r2c2 r2c3 r2c1"},
           {"arrow 2 r1c1 r1c2 r2c3 r2c4", "arrow 2 r1c2 r1c1 r2c3 r2c4"},
           {"thermo r1c1 r2c1 r2c2 r1c2", "thermo r1c1 r2c1 r1c2 r2c2"},
           {"white r1c3 r1c4", "white r1c2 r1c3"},
           {"white 3 r1c2 r1c3", "white 3 r1c3 r1c4"},
           {"black r1c2 r1c3", "black r1c3 r1c4"},
           {"black 3 r1c3 r2c3", "black 3 r1c2 r1c3"},
           {"x r2c6 r2c7", "x r2c5 r2c6"},
           {"v r1c1 r2c1", "v r1c1 r1c2"},
           {"littlekiller 16 r1c3 r2c2 r3c1", "littlekiller 15 r1c3 r2c2 r3c1"},
           {"sandwich 26 r1", "sandwich 27 r1"},
           {"sandwich 7 r2", "sandwich 0 r2"},
           {"renban r1c2 r1c3 r1c4 r1c5", "renban r1c2 r1c3 r1c4"},
           {"whisper r1c1 r1c2", "whisper r1c1 r1c2 r1c3"},
           {"whisper 3 r1c1 r1c2 r1c3", "whisper 4 r1c1 r1c2 r1c3"},
           {"palindrome r1c3 r2c4 r3c4", "palindrome r1c3 r2c4 r3c5"},
           {"clone r1c4 r1c5 r2c1 r2c2", "clone r1c4 r1c5 r2c2 r2c1"},
           {"odd r1c1 r1c3", "odd r1c1 r1c2"},
           {"even r1c2", "even r1c3"},
           {"digits 1 6 r1c1 r1c2", "digits 1 5 r1c1 r1c2"},
           {"quadruple 1 5 r1c1 r1c2 r2c1 r2c2", "quadruple 5 5 r1c1 r1c2 r2c1 r2c2"},
           {"greater r1c2 r1c1", "greater r1c1 r1c2"},
           {"minimum r1c1", "minimum r2c1"},
           {"maximum r2c3", "maximum r2c2"},
           {"between r1c2 r2c2 r2c1 r1c1", "between r1c2 r2c2 r3c2 r2c1"},
       }) {
    for (const char* line : {kept, broken}) {
      const Record record = readAll(kEmpty + '\n' + line + '\n').at(0);
      ASSERT_EQ(record.fault, "") << line;
      EXPECT_EQ(passesJudge(record.puzzle, gridOf(kEasyAnswer)), line == kept) << line;
    }
  }
}

}  // namespace
}  // namespace sudoku::test
