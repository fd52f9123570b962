#include <gtest/gtest.h>

#include "grid/clash.h"
#include "grid/names.h"
#include "support/grids.h"

namespace sudoku::test {
namespace {

TEST(Shape, UsualBoxesAreTheSquarest) {
  EXPECT_EQ(usualShape(6), Shape(2, 3));
  EXPECT_EQ(usualShape(8), Shape(2, 4));
  EXPECT_EQ(usualShape(10), Shape(2, 5));
  EXPECT_EQ(usualShape(12), Shape(3, 4));
  EXPECT_EQ(usualShape(144), Shape(12, 12));
  for (const int size : {-4, 0, 7, 169}) EXPECT_EQ(usualShape(size), std::nullopt) << size;
}

TEST(Shape, UnitsAndCellsAgree) {
  for (const Shape shape : {Shape(2, 3), Shape(3, 2), Shape(3, 4), kClassic}) {
    std::vector<int> visits(shape.cellCount());
    for (int unit = 0; unit < shape.unitCount(); ++unit) {
      for (int place = 0; place < shape.size(); ++place) {
        const int cell = shape.cellIn(unit, place);
        EXPECT_EQ(shape.unitsOf(cell)[unit / shape.size()], unit);
        ++visits.at(cell);
      }
    }
    EXPECT_EQ(visits, std::vector<int>(shape.cellCount(), 3));
  }
}

TEST(Clash, NamesBothCellsAndTheUnit) {
  EXPECT_FALSE(firstClash(gridOf(kEasyAnswer)));
  Grid grid;
  grid[3] = grid[13] = 7;
  const Clash clash = firstClash(grid).value();
  EXPECT_EQ(cellName(kClassic, clash.first), "r1c4");
  EXPECT_EQ(cellName(kClassic, clash.second), "r2c5");
  EXPECT_EQ(unitName(kClassic, clash.unit), "box 2");
}

}  // namespace
}  // namespace sudoku::test
