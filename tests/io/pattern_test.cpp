#include "base/pattern.h"

#include <gmock/gmock.h>

namespace sudoku::test {
namespace {

TEST(Pattern, MatchesTheWholeTextOrAPart) {
  const Pattern& box = R"(\d+x\d+)"_re;
  EXPECT_TRUE(box.matches("3x12"));
  EXPECT_FALSE(box.matches("3x12\n"));
  EXPECT_FALSE(box.isIn({}));
  EXPECT_EQ(box.firstIn("a 2x3, 4x4"), "2x3");
  EXPECT_THAT(box.allIn("a 2x3, 4x4"), testing::ElementsAre("2x3", "4x4"));
  EXPECT_EQ(box.replacedIn("a 2x3, 4x4.", "box"), "a box, box.");
  EXPECT_TRUE("x*"_re.matches({}));
}

TEST(Pattern, TakesAnyBytes) {
  EXPECT_EQ(R"([\xFF\0])"_re.countIn({"a\0b\xFF", 4}), 2);
  EXPECT_THROW(Pattern("("), std::logic_error);
}

}  // namespace
}  // namespace sudoku::test
