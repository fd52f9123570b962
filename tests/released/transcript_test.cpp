// A program written against a release keeps working: see the file `transcript`.
#include <gtest/gtest.h>

#include <sstream>
#include <vector>

#include "base/formatted.h"
#include "support/shell.h"

namespace sudoku::test {
namespace {

struct Entry {
  std::string command;
  std::string shown;
};

std::vector<Entry> readTranscript() {
  std::vector<Entry> entries;
  std::istringstream lines(readFile("tests/released/transcript"));
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("$ ")) {
      entries.push_back({line.substr(2), ""});
    } else if (!line.starts_with('#')) {
      entries.back().shown += line + '\n';
    }
  }
  return entries;
}

TEST(Released, CommandLinesPrintAndExitAsTheyDid) {
  const std::vector<Entry> entries = readTranscript();
  ASSERT_FALSE(entries.empty());
  for (const auto& [command, shown] : entries) {
    const Result result =
        run("ln -s \"$TOP\"/puzzles \"$TOP\"/tests/released/mixed .; set -o pipefail\n" + command);
    const std::string code = result.exitCode == 0 ? "" : formatted("[exit {}]\n", result.exitCode);
    EXPECT_EQ(result.out + code, shown) << command << '\n' << result.err;
  }
}

}  // namespace
}  // namespace sudoku::test
