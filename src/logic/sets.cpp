#include "logic/sets.h"

namespace sudoku::logic {
namespace {

constexpr Geometry deriveGeometry() {
  Geometry geometry;
  for (int unit = 0; unit < kUnits; ++unit) {
    for (int spot = 0; spot < kSize; ++spot) {
      const int cell = kClassic.cellIn(unit, spot);
      geometry.cellAt[unit][spot] = cell;
      geometry.unitsOf[cell][unit / kSize] = unit;
      geometry.spotsOf[cell][unit / kSize] = spot;
      geometry.cellsIn[unit] |= cellBit(cell);
    }
  }
  for (int cell = 0; cell < kCells; ++cell) {
    for (const int unit : geometry.unitsOf[cell]) {
      geometry.peers[cell] |= geometry.cellsIn[unit] & ~cellBit(cell);
    }
  }
  for (Mask set = 0; set <= kAllNine; ++set) geometry.sizes[set] = std::popcount(set);
  return geometry;
}

}  // namespace

constexpr Geometry kGeometry = deriveGeometry();

}  // namespace sudoku::logic
