// What a setter asks: true candidates, what is wrong, new variants, and rules at the prompt.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/formatted.h"
#include "base/text.h"
#include "support/grids.h"
#include "support/terminal.h"
#include "support/variant_solver.h"

namespace sudoku::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string kMap = "aabb\ncdde\ncfge\nhfgg\n";
const std::string kSums = "a=3 b=7 c=5 d=5 e=5 f=4 g=7 h=4\n";
const std::string kAnswer = "1234341221434321";

TEST(TrueCandidates, AreTheDigitsOfAllSolutions) {
  Random random(27);
  for (int round = 0; round < 8 * scale(); ++round) {
    const Grid givens = randomPuzzle(Shape(2, 3), 9 + round % 5, random);
    std::string expected(36 * 6, '.');
    for (const Grid& solution : listSolutions(Puzzle(givens), SIZE_MAX)) {
      for (int cell = 0; cell < 36; ++cell)
        expected[6 * cell + indexOf(solution[cell])] = static_cast<char>('0' + solution[cell]);
    }
    EXPECT_EQ(run("sudoku -q --true-candidates", lineOf(givens)).out, expected + '\n') << givens;
  }
  EXPECT_EQ(run("sudoku -q --true-candidates", kClashing).out, "none\n");
}

TEST(Why, NamesTheMistypedSum) {
  const Result result = run("sudoku check --why", kMap + "a=3 b=7 c=5 d=6 e=5 f=4 g=7 h=4");
  EXPECT_EQ(result.exitCode, 4);
  EXPECT_THAT(result.out, AllOf(HasSubstr("none 0\n"), HasSubstr("add up to 41"),
                                HasSubstr("cage 6 r2c2 r2c3: changing it to 5")));
}

TEST(Why, NamesTheMistypedGivenTheOpenCellsAndWhatIsNeedless) {
  EXPECT_THAT(run("sudoku check --why", "08" + kEasy.substr(2)).out, HasSubstr("r1c2 is 8: "));
  EXPECT_THAT(run("sudoku check --why", "12..34..2143....").out, HasSubstr("r4c3 may be 1 2\n"));
  EXPECT_THAT(run("sudoku check --why", kHard).out, HasSubstr("Every given is needed."));
  EXPECT_THAT(run("sudoku check --why", '9' + kHard.substr(1) + "\nodd r1c3\n").out,
              AllOf(HasSubstr("each by itself: r1c1"), HasSubstr("A needless clue: odd r1c3")));
}

TEST(ProseRules, ArePassedOverOnlyIfThePuzzleIsUniqueWithoutThem) {
  const auto solve = [](const std::string& cells) {
    std::string rows;
    for (size_t cell = 0; cell < cells.size(); ++cell) {
      rows += cell == 0 ? "[" : cell % 4 == 0 ? "],[" : ",";
      rows += cells[cell] == '.' ? "{}" : formatted(R"({{"value":{},"given":true}})", cells[cell]);
    }
    return run("sudoku --format line", R"({"size":4,"ruleset":"Be kind.","grid":[)" + rows + "]]}");
  };
  const Result unique = solve("." + kAnswer.substr(1));
  EXPECT_EQ(unique.out, kAnswer + '\n');
  EXPECT_THAT(unique.err, HasSubstr("prose, which were not read"));
  const Result open = solve("12..34..2143....");
  EXPECT_EQ(open.out, "invalid\n");
  EXPECT_THAT(open.err, HasSubstr("prose"));
}

TEST(GenerateVariants, KillersAndJigsawsAreUniqueAndSeeded) {
  for (const std::string variant : {"killer", "jigsaw"}) {
    for (int size = 4; size <= 9; ++size) {
      const std::string make =
          formatted("sudoku generate --variant {} --size {} --count 2 --seed 3", variant, size);
      const std::string made = run(make).out;
      EXPECT_THAT(made, HasSubstr(variant == "killer" ? "\"cages\"" : "\"regions\"")) << make;
      EXPECT_EQ(run(make + " --threads 1").out, made) << make;
      EXPECT_EQ(run("sudoku count", made).out, "1\n1\n") << make;
    }
  }
}

TEST(PromptRules, AKillerIsTypedAsAMapAndASumIsMended) {
  Terminal terminal("--box 2x2 --format line >answers");
  terminal.waitFor("Row 1: ");
  for (const std::string_view row : splitWords(kMap, "\n")) terminal.reply(row, ": ");
  terminal.type("a=3 b=7 c=5 d=6 e=5 f=4 g=7 h=4\r");
  EXPECT_THAT(terminal.waitFor("changing it to 5"),
              AllOf(HasSubstr("add up to 41"), Not(HasSubstr("two slips"))));
  terminal.type("d=5\rquit\r");
  EXPECT_EQ(terminal.waitForExit(), 0) << terminal.transcript();
  EXPECT_EQ(terminal.files().read("answers"), run("sudoku --format line", kMap + kSums).out);
}

TEST(PromptRules, ACageAndARegionAreDrawnWithinEightyColumns) {
  Terminal terminal(">answers", "NO_COLOR=1");
  terminal.waitFor("Row 1: ");
  terminal.type(run("sudoku generate --variant killer --variant jigsaw --seed 1").out);
  terminal.waitFor("another puzzle");
  const auto lines = splitWords(terminal.transcript(), "\n");
  const auto isDrawn = [](std::string_view line) { return line.ends_with('+'); };
  EXPECT_GE(std::ranges::count_if(lines, isDrawn), 10) << terminal.transcript();
  for (const std::string_view line : lines) EXPECT_LE(isDrawn(line) ? line.size() : 0, 80U) << line;
}

}  // namespace
}  // namespace sudoku::test
