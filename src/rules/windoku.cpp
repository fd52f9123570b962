#include "rules/rule.h"

namespace sudoku {
namespace {

// Windows are as large as boxes, with one line between them and round them.
std::vector<int> cornersOfWindows(const Statement& it) {
  std::vector<int> corners;
  for (int top = 1; top < it.size; top += it.shape.boxRows() + 1) {
    for (int left = 1; left < it.size; left += it.shape.boxRows() + 1)
      corners.push_back(it.shape.cellAt(top, left));
  }
  return corners;
}

}  // namespace

extern constinit const Rule kWindoku = {
    .name = "windoku",
    .iss = "Windoku",
    .title = "Windoku",
    .words = "Each shaded window holds each digit once.",
    .part = "window at",
    .makesOnlyUnits = true,
    .fault =
        [](const Statement& it) {
          const Shape shape = it.shape;
          if (shape.boxRows() == shape.boxColumns() && it.size > 1) return std::string();
          return formatted("windows need square boxes, not {}x{}", shape.boxRows(),
                           shape.boxColumns());
        },
    .expand =
        [](const Statement& it, Constraints& out) {
          const int side = it.shape.boxRows();
          for (const int corner : cornersOfWindows(it)) {
            Different window;
            for (int place = 0; place < it.size; ++place)
              window.cells.push_back(corner + place / side * it.size + place % side);
            out.emplace_back(window);
          }
        },
    .keeps =
        [](const Statement& it, const Grid& answer) {
          const int pitch = it.shape.boxRows() + 1;
          return it.differInGroups(answer, [&](int row, int column) {
            return row % pitch == 0 || column % pitch == 0
                       ? -1
                       : row / pitch * (pitch - 1) + column / pitch;
          });
        },
    .draw =
        [](const Statement& it, Canvas& canvas) {
          const int side = it.shape.boxRows();
          for (const int corner : cornersOfWindows(it))
            canvas.shade(canvas.middleOf(std::array{corner, corner + (side - 1) * (it.size + 1)}),
                         side, "#ddd");
        }};

}  // namespace sudoku
