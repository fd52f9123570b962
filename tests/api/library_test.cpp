#include <gmock/gmock.h>

#include <thread>

#include "api/sudoku.h"
#include "support/grids.h"

namespace sudoku::test {
namespace {

using testing::HasSubstr;
using Answer = std::pair<sudoku_status, std::string>;

class Library : public testing::Test {
 protected:
  ~Library() override { sudoku_free(solver_); }

  Answer solve(const std::string& puzzle, size_t capacity = 300) {
    std::vector<char> solution(capacity, '?');
    const sudoku_status status = sudoku_solve(solver_, puzzle.c_str(), solution.data(), capacity);
    return {status, solution.data()};
  }

  sudoku_solver* solver_ = sudoku_new();
};

TEST_F(Library, AnswersAsTheCommandLineDoes) {
  EXPECT_EQ(solve(kHard, 82), Answer(SUDOKU_UNIQUE, kHardAnswer));
  EXPECT_EQ(solve("Grid 1\r\n" + spaced(kEasy)), Answer(SUDOKU_UNIQUE, kEasyAnswer));
  EXPECT_EQ(solve(kEmpty + "\n"), Answer(SUDOKU_MULTIPLE, kEmptyAnswer));
  EXPECT_EQ(solve("AB.D\n.DAB\nB.DC\nDCB.\n"), Answer(SUDOKU_UNIQUE, "ABCDCDABBADCDCBA"));
  EXPECT_EQ(solve(kDeceptive), Answer(SUDOKU_NONE, "none"));
  EXPECT_STREQ(sudoku_error(solver_), "");
  const Answer large = solve("A" + std::string(255, '.'));
  EXPECT_EQ(large.first, SUDOKU_SOLVED);
  EXPECT_THAT(large.second, testing::MatchesRegex("A[A-P]{255}"));
}

TEST_F(Library, NamesWhatIsNotOnePuzzle) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"", "no puzzle"},
      {kEasy.substr(1), "found 80"},
      {kEasy + "\n" + kHard, "second puzzle"},
      {"Thermo Sudoku\n" + kEmpty, "labelled"},
      {"PK\x03\x04", "binary"}};
  for (const auto& [text, cause] : faults) {
    EXPECT_EQ(solve(text), Answer(SUDOKU_INVALID, "invalid")) << text;
    EXPECT_THAT(sudoku_error(solver_), HasSubstr(cause));
    EXPECT_LT(sudoku_count(solver_, text.c_str(), 2), 0) << text;
    EXPECT_EQ(solve(kEasy), Answer(SUDOKU_UNIQUE, kEasyAnswer));
  }
}

TEST_F(Library, GivesAStatusForNullPointersAndShortBuffers) {
  std::array<char, 82> buffer = {'?'};
  EXPECT_EQ(sudoku_solve(solver_, kEasy.c_str(), buffer.data(), 0), SUDOKU_INVALID);
  EXPECT_EQ(buffer[0], '?');
  EXPECT_EQ(solve(kEasy, 81), Answer(SUDOKU_INVALID, ""));
  EXPECT_THAT(sudoku_error(solver_), HasSubstr("82"));
  EXPECT_EQ(sudoku_solve(nullptr, kEasy.c_str(), buffer.data(), 82), SUDOKU_INVALID);
  EXPECT_EQ(sudoku_solve(solver_, nullptr, buffer.data(), 82), SUDOKU_INVALID);
  EXPECT_EQ(sudoku_solve(solver_, kEasy.c_str(), nullptr, 82), SUDOKU_INVALID);
  EXPECT_EQ(sudoku_solve_batch(solver_, nullptr, 1, buffer.data(), 82, nullptr), -1);
  EXPECT_LT(sudoku_count(nullptr, kEasy.c_str(), 2), 0);
  EXPECT_LT(sudoku_count(solver_, nullptr, 2), 0);
  EXPECT_LT(sudoku_count(solver_, kEasy.c_str(), 0), 0);
  EXPECT_THAT(sudoku_error(nullptr), HasSubstr("null"));
}

TEST_F(Library, CountsWithinItsLimits) {
  EXPECT_EQ(sudoku_count(solver_, kEasy.c_str(), 2), 1);
  EXPECT_EQ(sudoku_count(solver_, kClashing.c_str(), 2), 0);
  EXPECT_EQ(sudoku_count(solver_, "................", INT64_MAX), 288);
  EXPECT_EQ(sudoku_count(solver_, kEmpty.c_str(), 5000), 5000);
  sudoku_set_timeout(solver_, 0.02);
  EXPECT_LT(sudoku_count(solver_, kEmpty.c_str(), INT64_MAX), 0);
  EXPECT_THAT(sudoku_error(solver_), HasSubstr("time limit"));
}

TEST_F(Library, ABatchGivesTheAnswersOfSingleCalls) {
  Random random(2);
  std::vector<std::string> texts;
  while (texts.size() < 300) texts.push_back(lineOf(spoiledPuzzle(kClassic, 30, random)));
  texts[7] = "junk";
  std::vector<const char*> puzzles;
  puzzles.reserve(texts.size());
  for (const std::string& text : texts) puzzles.push_back(text.c_str());
  std::vector<char> solutions(82 * texts.size());
  std::vector<sudoku_status> statuses(texts.size());
  ASSERT_EQ(sudoku_solve_batch(solver_, puzzles.data(), texts.size(), solutions.data(), 82,
                               statuses.data()),
            0);
  for (size_t i = 0; i < texts.size(); ++i) {
    EXPECT_EQ(Answer(statuses[i], &solutions[82 * i]), solve(texts[i])) << texts[i];
  }
}

TEST(Threads, EachWithItsOwnSolverShareNothing) {
  const auto work = [] {
    sudoku_solver* solver = sudoku_new();
    EXPECT_EQ(sudoku_count(solver, spaced(kHard).c_str(), 2), 1);
    EXPECT_EQ(sudoku_count(solver, "................", 999), 288);
    sudoku_free(solver);
  };
  const std::jthread other(work);
  work();
}

}  // namespace
}  // namespace sudoku::test
