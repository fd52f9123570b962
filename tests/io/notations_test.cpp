// Variants and pencil marks as people write them: in parts, folded, or cut short.
#include <gmock/gmock.h>
#include <unistd.h>

#include "base/formatted.h"
#include "io/io_error.h"
#include "io/read/variants/regions.h"
#include "io/reading.h"
#include "support/grids.h"

namespace sudoku::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string kGivens =
    ".7..93..1.....2146..2..1.3.41.2......3....8....15.4.......1.....6.4........3.7.8.";
const std::string kRegions =
    "111222333111222633411222633415555633444555666474455966478888996777888999777788999";

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string folded(const std::string& signs, size_t width) {
  std::string text;
  for (size_t at = 0; at < signs.size(); at += width) text += signs.substr(at, width) + '\n';
  return text;
}

std::string regionsCountedFrom(char first) {
  std::string signs = kRegions;
  for (char& sign : signs) sign = static_cast<char>(sign - '1' + first);
  return signs;
}

// kEasy's givens, and every mark in its other cells.
std::string candidateLine() {
  std::string line;
  for (const char given : kEasy) {
    for (char digit = '1'; digit <= '9'; ++digit)
      line += given == '0' || given == digit ? digit : '.';
  }
  return line;
}

std::string kindOf(const Record& record) {
  if (record.failure) return record.fault;
  if (record.puzzle.isPlain()) return "plain";
  return record.puzzle.marks ? "marks" : record.puzzle.hasCages() ? "killer" : "jigsaw";
}

std::vector<std::string> kindsIn(std::string text, ReadOptions options = {}) {
  std::vector<std::string> kinds;
  for (const Record& record : readAll(std::move(text), std::move(options)))
    kinds.push_back(kindOf(record));
  return kinds;
}

TEST(Notations, RegionsAfterTheirGivensMakeOneJigsaw) {
  std::vector<std::string> texts = {
      formatted("Givens: {}\nRegions: {}\n", kGivens, kRegions),
      formatted("{} # first\r\n\r\n# its regions\r\n{}\r\n", kGivens, kRegions),
      formatted("{}\nRegions\n{}", folded(kGivens, 9), folded(kRegions, 9)),
      formatted("[\"{}\",\"{}\"]\n", kGivens, kRegions),
      formatted("{{\"puzzle\":\"{}\",\"layout\":\"{}\"}}\n", kGivens, kRegions),
      kGivens + ' ' + folded(kRegions, 9)};
  std::ranges::replace(texts.back().begin(), texts.back().end() - 1, '\n', ' ');
  for (const char first : {'0', '1', 'A', 'a'}) {
    for (const size_t givensWidth : {9, 81}) {
      for (const size_t regionsWidth : {9, 81}) {
        texts.push_back(folded(kGivens, givensWidth) +
                        folded(regionsCountedFrom(first), regionsWidth));
      }
    }
  }
  for (const std::string& text : texts) {
    const std::string file = formatted("{0}\n{0}\n{1}{1}{0}\n", kEasy, text);
    ASSERT_THAT(kindsIn(file), ElementsAre("plain", "plain", "jigsaw", "jigsaw", "plain")) << text;
    const Record jigsaw = readAll(file)[2];
    EXPECT_EQ(jigsaw.puzzle.givens, gridOf(kGivens)) << text;
    EXPECT_EQ(jigsaw.puzzle.rules()->variant().regions, regionsFrom(kRegions)) << text;
    EXPECT_EQ(jigsaw.line, 3U) << text;
  }
  EXPECT_THAT(kindsIn(formatted(R"(<game data="{}" layout="{}"/>)", kGivens, kRegions)),
              ElementsAre("jigsaw"));
}

TEST(Notations, GivensAreNotAnsweredWithoutRegionsThatMayBeTheirs) {
  const auto isRefused = HasSubstr("regions");
  const std::string mistyped = "1111" + kRegions.substr(4);
  for (const std::string& text :
       {kGivens + '\n' + mistyped + '\n', kGivens + '\n' + kRegions.substr(0, 70) + '\n',
        kRegions + '\n' + kGivens + '\n', folded(kGivens, 9) + '\n' + folded(mistyped, 9),
        folded(kGivens, 9) + '\n' + folded(kRegions.substr(0, 72), 9)}) {
    EXPECT_THAT(kindsIn(text + kEasy), ElementsAre(isRefused, isRefused, "plain")) << text;
  }
  EXPECT_THAT(kindsIn(kGivens + ' ' + kRegions.substr(0, 30)), ElementsAre(isRefused));
  EXPECT_THAT(kindsIn(kGivens.substr(1) + '\n' + kRegions),
              ElementsAre(HasSubstr("found 80"), isRefused));
  EXPECT_THAT(kindsIn(folded(kGivens + kRegions + kRegions, 81)), ElementsAre("jigsaw", isRefused));
  EXPECT_THAT(kindsIn(folded(kRegions + kRegions, 81)), ElementsAre("jigsaw", "jigsaw"));
}

TEST(Notations, APipeIsAnsweredAtOnceUnlessAJigsawHasPlainlyBrokenOff) {
  std::array<int, 2> ends = {};
  ASSERT_EQ(pipe(ends.data()), 0);
  Input input(formatted("/dev/fd/{}", ends[0]), [] { return false; });
  PuzzleReader reader(input, {});
  const auto send = [&](const std::string& text) {
    EXPECT_EQ(write(ends[1], text.data(), text.size()), std::ssize(text));
    Record record;
    return reader.next(record, Wait::kNo) == Read::kRecord ? kindOf(record) : "nothing yet";
  };
  EXPECT_EQ(send(kGivens + '\n' + kRegions + '\n'), "jigsaw");
  EXPECT_EQ(send(kGivens + '\n' + kRegions.substr(0, 40)), "nothing yet");
  EXPECT_EQ(send(kRegions.substr(40) + '\n'), "jigsaw");
  EXPECT_EQ(send(kGivens + '\n'), "plain");
  EXPECT_THAT(send(kRegions + '\n'), HasSubstr("was answered without them"));
  close(ends[0]);
  close(ends[1]);
}

TEST(Notations, ThePuzzleThatIsHeldBackOutlivesAnUnreadableLine) {
  Input input("test", folded(kEasy + kHard, 81) + "\x01\n");
  PuzzleReader reader(input, {});
  Record record;
  for (const std::string& signs : {kEasy, kHard}) {
    ASSERT_EQ(reader.next(record, Wait::kYes), Read::kRecord);
    EXPECT_EQ(record.puzzle.givens, gridOf(signs));
  }
  EXPECT_THROW(reader.next(record, Wait::kYes), IoError);
}

TEST(Notations, AFoldedCandidateLineIsOnePuzzle) {
  const std::string line = candidateLine();
  const Marks marks = *readAll(line)[0].puzzle.marks;
  const std::string text = kEasy + '\n' + folded(line + line, 81) + kEasy + '\n';
  ASSERT_THAT(kindsIn(text), ElementsAre("plain", "marks", "marks", "plain"));
  EXPECT_EQ(*readAll(text)[2].puzzle.marks, marks);
  EXPECT_THAT(kindsIn(folded(line.substr(81), 81) + '\n' + folded(line, 81)),
              ElementsAre(HasSubstr("8 rows of a folded"), "marks"));
  // Each of these fits the pattern, but is a sound puzzle.
  const std::string diagonal =
      "1.........2.........3.........4.........5.........6.........7.........8.........9\n";
  EXPECT_EQ(kindsIn(repeated(diagonal, 10)), std::vector<std::string>(10, "plain"));
}

TEST(Notations, EachTakesItsBoxesFromTheOption) {
  for (const std::string& text :
       {repeated("F<<", 27), "3x3::k:" + repeated("11520:", 9) + repeated("0:", 72),
        std::string("3x3x:1zzzb"), candidateLine(),
        ":0000:1:" + kEasy + ":111::", repeated("12 12 12 12 12 12 12 12 12\n", 9)}) {
    const std::vector<Record> latin = readAll(text, {Shape(1, 9), ""});
    ASSERT_EQ(latin.size(), 1U) << text;
    EXPECT_EQ(latin[0].fault, "") << text;
    EXPECT_EQ(latin[0].puzzle.shape(), Shape(1, 9)) << text;
    EXPECT_TRUE(readAll(text, {Shape(2, 3), ""})[0].failure) << text;
  }
  EXPECT_THAT(kindsIn(repeated("F<<", 27), {Shape(2, 3), ""}), ElementsAre(HasSubstr("--box")));
}

TEST(Notations, AKillerThatIsCutOrWrappedIsRefused) {
  const std::string start = "3x3::k:" + repeated("0:", 79) + "2305:";
  EXPECT_THAT(kindsIn(start + "2305"), ElementsAre("killer"));
  EXPECT_THAT(kindsIn(start + "230"), ElementsAre(HasSubstr("cut short")));
  EXPECT_THAT(kindsIn(repeated("6150:", 16)), ElementsAre(HasSubstr("rest of a killer")));
}

TEST(Notations, ABlockOfJankoKeepsItsAreasOrIsRefused) {
  const std::string start = "begin\npuzzle\tsudoku\nproblem\n" + repeated("- - - -\n", 4);
  const std::string areas = "areas\n# by letter\na\ta\ta\tb\na\tc\tb\tb\nc\tc\td\tb\nc\td\td\td\n";
  EXPECT_THAT(kindsIn(start + areas + "end\n"), ElementsAre("jigsaw"));
  EXPECT_THAT(kindsIn(start), ElementsAre(HasSubstr("no \"end\"")));
  EXPECT_THAT(kindsIn(start + "areas\nend\n"), ElementsAre(HasSubstr("no rows under")));
}

TEST(Notations, AGridOfCandidatesMayHaveComments) {
  EXPECT_THAT(kindsIn(repeated("12 34 56 78 9 12 34 56 78 # a row\n", 9)), ElementsAre("marks"));
}

}  // namespace
}  // namespace sudoku::test
