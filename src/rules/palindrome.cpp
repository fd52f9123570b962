#include "rules/rule.h"

namespace sudoku {

extern constinit const Rule kPalindrome = {
    .name = "palindrome",
    .example = "palindrome r1c1 r2c2 r3c4",
    .cellCount = {2, 4 * Rule::kMany},
    .mayReturnToACell = true,
    .phrases = "palindrome",
    .fpuzzles = "palindrome",
    .iss = "Palindrome",
    .title = "Palindrome Sudoku",
    .words = "A grey line reads the same from both ends.",
    .part = "palindrome from",
    .expand =
        [](const Statement& it, Constraints& out) {
          for (size_t at = 0; at < it.cells.size() / 2; ++at)
            out.emplace_back(
                it.pair(it.cells[at], it.cells[it.cells.size() - 1 - at], std::equal_to()));
        },
    .keeps =
        [](const Statement& it, const Grid& answer) {
          const std::vector<int> digits = it.digitsIn(answer);
          return std::equal(digits.begin(), digits.end(), digits.rbegin());
        },
    .draw = [](const Statement& it,
               Canvas& canvas) { canvas.line(canvas.centresOf(it.cells), 0.16, "#bbb"); }};

}  // namespace sudoku
