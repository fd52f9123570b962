#include "rules/rule.h"

namespace sudoku {

extern constinit const Rule kBetween = {
    .name = "between",
    .aliases = "betweenline",
    .example = "between r1c1 r1c2 r1c3",
    .cellCount = {2, Rule::kMany},
    .mayReturnToACell = true,
    .phrases = "between-line",
    .fpuzzles = "betweenline",
    .iss = "Between",
    .title = "Between-line Sudoku",
    .words = "The digits on a line between two circles lie strictly between the circles' digits.",
    .part = "between line from",
    .expand =
        [](const Statement& it, Constraints& out) {
          constexpr size_t kMostInner = 14;
          for (auto inner = it.cells.subspan(1, it.cells.size() - 2); !inner.empty();) {
            const std::span<const int> some = inner.first(std::min(inner.size(), kMostInner));
            out.emplace_back(
                Between{{it.cells.front(), it.cells.back()}, {some.begin(), some.end()}});
            inner = inner.subspan(some.size());
          }
        },
    .keeps =
        [](const Statement& it, const Grid& answer) {
          const std::vector<int> digits = it.digitsIn(answer);
          return std::all_of(digits.begin() + 1, digits.end() - 1, [&](int digit) {
            return (digit - digits.front()) * (digit - digits.back()) < 0;
          });
        },
    .draw =
        [](const Statement& it, Canvas& canvas) {
          canvas.line(canvas.centresOf(it.cells), 0.07, "#999");
          for (const int end : {it.cells.front(), it.cells.back()})
            canvas.disc(canvas.centreOf(end), 0.4, "#f2f2f2", "#777");
        }};

}  // namespace sudoku
