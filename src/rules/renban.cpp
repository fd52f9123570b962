#include <set>

#include "rules/rule.h"

namespace sudoku {
namespace {

// A line that branches or closes is drawn through some cells twice.
std::vector<int> cellsOnce(const Statement& it) {
  const std::set cells(it.cells.begin(), it.cells.end());
  return {cells.begin(), cells.end()};
}

}  // namespace

extern constinit const Rule kRenban = {
    .name = "renban",
    .example = "renban r1c1 r1c2 r1c3",
    .cellCount = {1, Rule::kMany},
    .mayReturnToACell = true,
    .phrases = "renban",
    .fpuzzles = "renban",
    .iss = "Renban",
    .title = "Renban Sudoku",
    .words = "A purple line holds consecutive digits, in any order.",
    .part = "renban from",
    .fault =
        [](const Statement& it) {
          return std::ssize(cellsOnce(it)) > it.size
                     ? it.name() + " has more cells than there are digits"
                     : "";
        },
    .expand =
        [](const Statement& it, Constraints& out) {
          out.emplace_back(Different{cellsOnce(it)});
          out.emplace_back(Run{cellsOnce(it)});
        },
    .keeps =
        [](const Statement& it, const Grid& answer) {
          const std::vector<int> listed = it.digitsIn(answer);
          const std::set digits(listed.begin(), listed.end());
          return digits.size() == std::set(it.cells.begin(), it.cells.end()).size() &&
                 *digits.rbegin() - *digits.begin() + 1 == std::ssize(digits);
        },
    .draw = [](const Statement& it,
               Canvas& canvas) { canvas.line(canvas.centresOf(it.cells), 0.26, "#e3aef0"); }};

}  // namespace sudoku
