#include <cmath>

#include "rules/rule.h"

namespace sudoku {

// Its number, if it has one, is that of the cells in its circle, which are then read as one number.
extern constinit const Rule kArrow = {
    .name = "arrow",
    .example = "arrow r1c1 r1c2 r1c3",
    .numberCount = {0, 1},
    .cellCount = {2, Rule::kMany},
    .mayReturnToACell = true,
    .phrases = "arrow",
    .iss = "Arrow",
    .title = "Arrow Sudoku",
    .words = "The digits along an arrow add up to the number in its circle.",
    .part = "arrow from",
    .fault =
        [](const Statement& it) {
          const int circle = it.numberOr(1);
          if (circle == 1 ||
              (circle > 1 && circle <= 3 && circle < std::ssize(it.cells) && it.size <= 9))
            return std::string();
          return it.name() +
                 " may have a circle of 2 or 3 cells only before its shaft, and up to 9x9";
        },
    .expand =
        [](const Statement& it, Constraints& out) {
          Sum sum = {it.clue.cells, std::vector(it.cells.size(), 1), 0};
          for (int at = it.numberOr(1), weight = -1; at-- > 0; weight *= 10)
            sum.weights[at] = weight;
          out.emplace_back(sum);
        },
    .keeps =
        [](const Statement& it, const Grid& answer) {
          int circle = 0;
          int shaft = 0;
          for (const int cell : it.cells.first(it.numberOr(1))) circle = 10 * circle + answer[cell];
          for (const int cell : it.cells.subspan(it.numberOr(1))) shaft += answer[cell];
          return circle == shaft;
        },
    .draw =
        [](const Statement& it, Canvas& canvas) {
          const std::vector<Point> circle = canvas.centresOf(it.cells.first(it.numberOr(1)));
          std::vector<Point> shaft = canvas.centresOf(it.cells.subspan(circle.size()));
          const auto distance = [&](Point from) {
            return std::hypot(from.x - shaft[0].x, from.y - shaft[0].y);
          };
          shaft.insert(shaft.begin(), std::ranges::min(circle, {}, distance));
          canvas.arrow(shaft, 0.05, "#999");
          if (circle.size() == 1) return canvas.disc(circle[0], 0.4, "#fff", "#777");
          canvas.line(circle, 0.82, "#777");
          canvas.line(circle, 0.77, "#fff");
        }};

}  // namespace sudoku
