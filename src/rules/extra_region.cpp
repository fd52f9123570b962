#include <set>

#include "rules/rule.h"

namespace sudoku {

extern constinit const Rule kExtraRegion = {
    .name = "region",
    .aliases = "extraregion extra",
    .example = "region r1c1 r1c5 r5c1",
    .cellCount = {2, kMaxSizeWithConstraints},
    .phrases = "extra-region asterisk girandola center-dot centre-dot",
    .fpuzzles = "extraregion",
    .iss = "AllDifferent",
    .title = "Extra-region Sudoku",
    .words = "The digits in cells of one tint all differ.",
    .part = "extra region of",
    .fault =
        [](const Statement& it) {
          return std::ssize(it.cells) > it.size
                     ? it.name() + " has more cells than there are digits"
                     : "";
        },
    .expand = [](const Statement& it,
                 Constraints& out) { out.emplace_back(Different{it.clue.cells}); },
    .keeps =
        [](const Statement& it, const Grid& answer) {
          const std::vector<int> digits = it.digitsIn(answer);
          return std::set(digits.begin(), digits.end()).size() == digits.size();
        },
    .draw =
        [](const Statement& it, Canvas& canvas) {
          constexpr std::array kTints = {"#ddd",    "#cde3f7", "#f7e3c3",
                                         "#d5edd0", "#f2d3e0", "#fbf3b9"};
          const size_t index =
              std::ranges::count(it.variant.clues.data(), &it.clue, it.clue.rule, &Clue::rule);
          // Later ones are smaller, so that two can share a cell.
          for (const int cell : it.cells)
            canvas.shade(canvas.centreOf(cell), 1 - 0.05 * static_cast<double>(index % 9),
                         kTints[index % kTints.size()]);
        }};

}  // namespace sudoku
