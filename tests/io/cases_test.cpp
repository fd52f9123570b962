// Each folder of cases/ has small files of the kinds that people bring, and their right results in
// expected.tsv: the file, a verdict, and the records, of which * is any one.
#include <gmock/gmock.h>

#include "base/formatted.h"
#include "base/text.h"
#include "support/shell.h"

namespace sudoku::test {
namespace {

bool holds(std::string_view verdict, std::string_view expected, const Result& result) {
  const auto records = splitWords(result.out, "\n");
  const bool isSame =
      std::ranges::equal(records, splitWords(expected, " "),
                         [](auto got, auto wanted) { return wanted == "*" || got == wanted; });
  const bool isRefused = result.exitCode == 3 && !result.err.empty() &&
                         records.size() <= std::max<size_t>(splitWords(expected, " ").size(), 1) &&
                         std::ranges::count(records, "invalid") == std::ssize(records);
  if (verdict == "solve" || verdict == "read") return isSame;
  if (verdict.ends_with("-or-refuse")) return isSame || isRefused;
  if (verdict == "no-grid") return result.out == "none\n" || result.out == "invalid\n";
  if (verdict == "not-this" || verdict == "one-record") return records.size() == 1 && !isSame;
  if (verdict == "name-last-line") return contains(result.err, "'+AN'");
  return verdict == "refuse" && isRefused;
}

void expectVerdicts(const std::string& folder, const std::string& command) {
  const std::string table = readFile("tests/io/cases/" + folder + "/expected.tsv");
  ASSERT_FALSE(table.empty());
  for (const std::string_view line : splitLines(table)) {
    const std::vector<std::string> fields = splitFields(line, '\t');
    const Result result = run(formatted("sudoku {} --format line \"$TOP\"/tests/io/cases/{}/{}",
                                        command, folder, fields[0]));
    EXPECT_TRUE(holds(fields[1], fields.size() > 2 ? fields[2] : "", result))
        << line << '\n'
        << result.out << result.err;
  }
}

TEST(Cases, PuzzlesAreReadRightlyOrRefused) {
  expectVerdicts("puzzles", "convert");
}

TEST(Cases, RulesAreAppliedOrRefused) {
  expectVerdicts("rules", "solve");
}

}  // namespace
}  // namespace sudoku::test
