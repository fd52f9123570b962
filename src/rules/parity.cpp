#include "rules/rule.h"

namespace sudoku {
namespace {

template <int kRemainder>
void expandParity(const Statement& it, Constraints& out) {
  for (const int cell : it.cells)
    out.emplace_back(it.allowed(cell, [](int digit) { return digit % 2 == kRemainder; }));
}

template <int kRemainder>
bool keepsParity(const Statement& it, const Grid& answer) {
  return std::ranges::all_of(it.digitsIn(answer),
                             [](int digit) { return (digit & 1) == kRemainder; });
}

}  // namespace

extern constinit const Rule kOdd = {.name = "odd",
                                    .example = "odd r1c1",
                                    .cellCount = {1, 4 * Rule::kMany},
                                    .phrases = "odd even-odd odd-even parity",
                                    .fpuzzles = "odd",
                                    .title = "Odd-even Sudoku",
                                    .words = "A grey circle holds an odd digit.",
                                    .part = "odd cell",
                                    .expand = expandParity<1>,
                                    .keeps = keepsParity<1>,
                                    .draw = [](const Statement& it, Canvas& canvas) {
                                      for (const Point centre : canvas.centresOf(it.cells))
                                        canvas.disc(centre, 0.38, "#ccc");
                                    }};

extern constinit const Rule kEven = {.name = "even",
                                     .example = "even r1c1",
                                     .cellCount = {1, 4 * Rule::kMany},
                                     .phrases = "even even-odd odd-even parity",
                                     .fpuzzles = "even",
                                     .title = "Odd-even Sudoku",
                                     .words = "A grey square holds an even digit.",
                                     .part = "even cell",
                                     .expand = expandParity<0>,
                                     .keeps = keepsParity<0>,
                                     .draw = [](const Statement& it, Canvas& canvas) {
                                       for (const Point centre : canvas.centresOf(it.cells))
                                         canvas.shade(centre, 0.72, "#ccc");
                                     }};

}  // namespace sudoku
