#include "rules/rule.h"

namespace sudoku {

extern constinit const Rule kThermo = {
    .name = "thermo",
    .aliases = "thermometer",
    .example = "thermo r5c5 r5c6 r5c7",
    .cellCount = {2, Rule::kMany},
    .phrases = "thermo thermometer",
    .fpuzzles = "thermometer",
    .iss = "Thermo",
    .title = "Thermo Sudoku",
    .words = "Digits rise along a thermometer, from its bulb.",
    .part = "thermometer from",
    .expand =
        [](const Statement& it, Constraints& out) {
          for (size_t at = 1; at < it.cells.size(); ++at)
            out.emplace_back(it.pair(it.cells[at - 1], it.cells[at], std::less()));
        },
    .keeps = [](const Statement& it,
                const Grid& answer) { return it.alongTheLine(answer, std::less()); },
    .draw =
        [](const Statement& it, Canvas& canvas) {
          canvas.line(canvas.centresOf(it.cells), 0.28, "#ccc");
          canvas.disc(canvas.centreOf(it.cells[0]), 0.38, "#ccc");
        }};

}  // namespace sudoku
