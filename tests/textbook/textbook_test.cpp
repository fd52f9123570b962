#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "engines/textbook_board.h"
#include "support/grids.h"
#include "support/shell.h"

namespace sudoku::test {
namespace {

using ::testing::HasSubstr;
using ::testing::IsSupersetOf;
using Calls = std::map<std::string, std::string>;

// From the primary lines of a call graph: "[1] 0.0 0.00 0.00 4539 checkRow(...) [1]".
Calls callsIn(const std::string& callGraph) {
  Calls calls;
  std::istringstream lines(callGraph);
  for (std::string line; std::getline(lines, line);) {
    std::string index, share, self, children, count, name;
    std::istringstream(line) >> index >> share >> self >> children >> count >> name;
    if (line.starts_with('[')) calls[name.substr(0, name.find('('))] = count;
  }
  return calls;
}

const Calls kEasyCalls = {{"checkRow", "4539"},   {"checkColumn", "1620"}, {"checkSquare", "698"},
                          {"placeNum", "1120"},   {"goBack", "476"},       {"solveSudoku", "1"},
                          {"storePositions", "1"}};

const std::string kInACopy = "cp \"$TOP\"/src/textbook/* . && ${CXX:-g++} ";

TEST(Textbook, BuildsAndProfilesWithTheCommandsOfTheLesson) {
  for (const std::string words :
       {"-std=c++0x -pg solver.cpp checks.cpp checksolution.cpp -o a", "-pg *.cpp -o a"}) {
    const Scratch scratch;
    const Result result = scratch.run(
        kInACopy + words + " && ./a \"$TOP/puzzles/sample-puzzle-1\" && gprof -q -b a > a.clg");
    EXPECT_EQ(result.out, spaced(kEasyAnswer)) << words;
    EXPECT_EQ(result.err, "");
    EXPECT_THAT(callsIn(scratch.read("a.clg")), IsSupersetOf(kEasyCalls));
  }
}

TEST(Textbook, LinksIntoAProgramWithItsOwnMain) {
  const Scratch scratch;
  scratch.write("own.cpp", R"(#include "textbook.h"
    textbook::Board board = {4, 2, 2, {}};
    std::sig_atomic_t stop = 0;
    int main() { return solveSudoku(board, stop) ? board.cell[1][0] : 0; })");
  const std::string build =
      "-Dmain=textbookMain -c solver.cpp && ${CXX:-g++} own.cpp check*.cpp solver.o -o a";
  EXPECT_EQ(scratch.run(kInACopy + build + " && ./a").exitCode, 3);
}

TEST(Textbook, HasAnOrdinaryMainInSolverCpp) {
  EXPECT_THAT(run(kInACopy + "-g -c solver.cpp && nm -l solver.o").out,
              testing::ContainsRegex(" T main\t[^\n]*/solver\\.cpp:"));
}

TEST(Textbook, OptimisedProfileBuildsGiveTheSameCounts) {
  for (const std::string name : {"sudoku-pg", "sudoku-textbook"}) {
    const Result result = run("p=\"$TOP/" + name +
                              "\"; \"$p\" \"$TOP/puzzles/sample-puzzle-1\" && gprof -q -b \"$p\"");
    EXPECT_THAT(callsIn(result.out), IsSupersetOf(kEasyCalls)) << name;
  }
}

TEST(Textbook, ProfileIsWrittenAfterATimeLimitOrCtrlC) {
  const std::string listCalls = "; echo $?; gprof -q -b \"$TOP/sudoku-pg\"";
  const Result timedOut = run("\"$TOP/sudoku-pg\" --timeout 0.1 " + kDeceptive + listCalls);
  EXPECT_THAT(timedOut.out, testing::StartsWith("unknown\n5\n"));
  EXPECT_EQ(callsIn(timedOut.out)["solveSudoku"], "1");
  const Result stopped =
      run("timeout --preserve-status -s INT 1 \"$TOP/sudoku-pg\" " + kDeceptive + listCalls);
  EXPECT_THAT(stopped.out, testing::StartsWith("130\n"));
  EXPECT_EQ(callsIn(stopped.out)["solveSudoku"], "1");
}

TEST(Textbook, AsksAgainForABadRow) {
  const std::string rows = spaced(kEasy);
  const Result result =
      run("\"$TOP/sudoku-textbook\"", rows.substr(0, 36) + "1 2 3\nwhat?\n" + rows.substr(36));
  EXPECT_EQ(result.out, spaced(kEasyAnswer));
  EXPECT_THAT(result.err, HasSubstr("a row is nine digits"));
}

TEST(Textbook, NamesTheFaultOfAFile) {
  const auto solve = [](const std::string& text) {
    return run("cat > p; \"$TOP/sudoku-textbook\" p", text);
  };
  EXPECT_THAT(solve(spaced(kEasy).replace(18, 1, "x")).err, HasSubstr("p:2: a row is nine"));
  EXPECT_EQ(solve(spaced(kEasy).substr(0, 90)).exitCode, 3);
  EXPECT_THAT(solve(spaced(kClashing)).err, HasSubstr("r1c1 and r1c2 are both 1"));
  EXPECT_EQ(solve(spaced(kClashing)).exitCode, 4);
}

TEST(CheckSolution, AcceptsOnlyAFullGridThatKeepsTheGivensAndTheRules) {
  const Grid empty;
  EXPECT_TRUE(isSolutionOf(gridOf(kEasy), gridOf(kEasyAnswer)));
  EXPECT_FALSE(isSolutionOf(gridOf(kEasy), gridOf(kHardAnswer)));
  EXPECT_FALSE(isSolutionOf(gridOf(kEasy), gridOf(kEasy)));
  // Each swap stays inside one box, and breaks only the columns or only the rows.
  for (const int other : {1, 9}) {
    Grid swapped = gridOf(kEasyAnswer);
    std::swap(swapped[0], swapped[other]);
    EXPECT_FALSE(isSolutionOf(empty, swapped));
  }
  Grid latinSquare;
  for (int cell = 0; cell < 81; ++cell) latinSquare[cell] = (cell / 9 + cell) % 9 + 1;
  EXPECT_FALSE(isSolutionOf(empty, latinSquare));
}

}  // namespace
}  // namespace sudoku::test
