#include "rules/rule.h"

namespace sudoku {

extern constinit const Rule kNonConsecutive = {
    .name = "nonconsecutive",
    .phrases = "non-consecutive",
    .iss = "AntiConsecutive",
    .title = "Non-consecutive Sudoku",
    .words = "Cells that share a side do not have consecutive digits.",
    .expand =
        [](const Statement& it, Constraints& out) {
          for (const auto& [one, other] : it.neighbours())
            out.emplace_back(
                it.pair(one, other, [](int a, int b) { return std::abs(a - b) != 1; }));
        },
    .keeps =
        [](const Statement& it, const Grid& answer) {
          return it.forAllApart(0, 1, [&](int one, int other) {
            return answer[one] != answer[other] + 1 && answer[other] != answer[one] + 1;
          });
        }};

}  // namespace sudoku
