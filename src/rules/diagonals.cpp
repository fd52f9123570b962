#include "rules/rule.h"

namespace sudoku {
namespace {

template <bool kRises>
void expandDiagonal(const Statement& it, Constraints& out) {
  Different diagonal;
  for (int row = 0; row < it.size; ++row)
    diagonal.cells.push_back(it.shape.cellAt(row, kRises ? it.size - 1 - row : row));
  out.emplace_back(diagonal);
}

template <bool kRises>
bool keepsDiagonal(const Statement& it, const Grid& answer) {
  return it.differInGroups(answer, [&](int row, int column) {
    return (kRises ? row + column == it.size - 1 : row == column) ? 0 : -1;
  });
}

template <bool kRises>
void drawDiagonal(const Statement& it, Canvas& canvas) {
  const double side = it.size;
  canvas.line(std::array<Point, 2>{{{0, kRises ? side : 0}, {side, kRises ? 0 : side}}}, 0.04,
              "#aaa");
}

}  // namespace

extern constinit const Rule kRisingDiagonal = {
    .name = "diagonal+",
    .phrases = "positive-diagonal",
    .fpuzzles = "diagonal+",
    .title = "Positive-diagonal Sudoku",
    .words = "The marked diagonal holds each digit once.",
    .part = "diagonal from",
    .makesOnlyUnits = true,
    .expand = expandDiagonal<true>,
    .keeps = keepsDiagonal<true>,
    .draw = drawDiagonal<true>};

extern constinit const Rule kFallingDiagonal = {
    .name = "diagonal-",
    .phrases = "negative-diagonal",
    .fpuzzles = "diagonal-",
    .title = "Negative-diagonal Sudoku",
    .words = "The marked diagonal holds each digit once.",
    .part = "diagonal from",
    .makesOnlyUnits = true,
    .expand = expandDiagonal<false>,
    .keeps = keepsDiagonal<false>,
    .draw = drawDiagonal<false>};

extern constinit const Rule kDiagonals = {.name = "x",
                                          .title = "Sudoku X",
                                          .words = "Both long diagonals hold each digit once.",
                                          .part = "diagonal from",
                                          .makesOnlyUnits = true,
                                          .expand =
                                              [](const Statement& it, Constraints& out) {
                                                expandDiagonal<false>(it, out);
                                                expandDiagonal<true>(it, out);
                                              },
                                          .keeps =
                                              [](const Statement& it, const Grid& answer) {
                                                return keepsDiagonal<false>(it, answer) &&
                                                       keepsDiagonal<true>(it, answer);
                                              },
                                          .draw =
                                              [](const Statement& it, Canvas& canvas) {
                                                drawDiagonal<false>(it, canvas);
                                                drawDiagonal<true>(it, canvas);
                                              }};

}  // namespace sudoku
