#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "cli/batch/progress.h"
#include "support/grids.h"
#include "support/shell.h"

namespace sudoku::test {
namespace {

// Several batches' worth, with none, one and many solutions and some faulty lines.
std::string mixedBatch() {
  Random random(1);
  std::string text;
  for (int i = 0; i < 5000; ++i) {
    text += lineOf((i % 5 == 0 ? spoiledPuzzle : randomPuzzle)(kClassic, 24 + i % 20, random));
    text += i % 777 == 776 ? "1\n" : "\n";
  }
  return text;
}

TEST(Threads, ChangeNoByteOfTheOutput) {
  const Scratch scratch;
  scratch.write("p", mixedBatch());
  for (const std::string command : {"solve", "solve --any", "count --limit 5", "check"}) {
    const Result alone = scratch.run("sudoku " + command + " --threads 1 p");
    ASSERT_EQ(std::ranges::count(alone.out, '\n'), 5000);
    const Result together = scratch.run("cat p | sudoku " + command + " --threads 4 /dev/stdin");
    const Result fromFile = scratch.run("sudoku " + command + " --threads 3 p");
    EXPECT_TRUE(together.out == alone.out && fromFile.out == alone.out) << command;
    EXPECT_EQ(together.exitCode, alone.exitCode);
    EXPECT_EQ(fromFile.err, alone.err);
  }
}

TEST(Threads, AnswerAProgramThatWaitsOnAnOpenPipe) {
  const Result result =
      run("coproc sudoku --threads 3; for p in " + kEasy + " " + kHard +
          "; do echo $p >&${COPROC[1]}; read -t 60 a <&${COPROC[0]}; echo $a; done");
  EXPECT_EQ(result.out, kEasyAnswer + '\n' + kHardAnswer + '\n');
  EXPECT_EQ(result.err, "");
}

TEST(Threads, StopAtAFailedWrite) {
  const Result result = run("sudoku --quiet --threads 3 > /dev/full", mixedBatch());
  EXPECT_EQ(result.exitCode, 3);
  EXPECT_THAT(result.err, testing::HasSubstr("No space left"));
}

TEST(Threads, DoNotWaitForInputAfterAFailedWrite) {
  const Result result =
      run("mkfifo f; exec 3<> f; sudoku 16 --format line >&3; sudoku --threads 2 f > /dev/full");
  EXPECT_EQ(result.exitCode, 3);
}

TEST(Threads, WriteLeadingFailuresAlike) {
  const Scratch scratch;
  std::string text;
  for (int i = 0; i < 2500; ++i) text += "123456789\n\ntitle\n";
  scratch.write("p", text + kEasy + '\n');
  const std::string alone = scratch.run("sudoku --threads 1 p").out;
  EXPECT_THAT(alone, testing::EndsWith("invalid\n" + kEasyAnswer + '\n'));
  EXPECT_TRUE(scratch.run("sudoku --threads 32 p").out == alone);
}

TEST(Parallel, GivesTheSameAsAPlainRun) {
  const Scratch scratch;
  scratch.write("p", mixedBatch());
  const Result split = scratch.run(
      "PARALLEL_HOME=. parallel --pipepart --keep-order --block 100k -a p sudoku --threads 1 "
      "--quiet");
  EXPECT_EQ(std::ranges::count(split.out, '\n'), 5000);
  EXPECT_TRUE(split.out == scratch.run("sudoku p").out);
}

TEST(Progress, ShowsRateAndTimeLeft) {
  EXPECT_EQ(progressLine(60'000, 0.25, 30),
            "[#####---------------]  25% 60000 puzzles, 2.0k/s, 1:30 left");
  EXPECT_EQ(progressLine(5, std::nullopt, 2), "5 puzzles, 2.5/s, 0:02 so far");
}

}  // namespace
}  // namespace sudoku::test
