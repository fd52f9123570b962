#include "rules/rule.h"

namespace sudoku {

extern constinit const Rule kDisjoint = {
    .name = "disjoint",
    .phrases = "disjoint",
    .fpuzzles = "disjointgroups",
    .iss = "DisjointSets",
    .title = "Disjoint Sudoku",
    .words = "A digit never has the same place in two boxes.",
    .part = "disjoint group of",
    .makesOnlyUnits = true,
    .fault =
        [](const Statement& it) {
          const bool hasBoxes =
              it.variant.regions.empty() && it.shape.boxRows() > 1 && it.shape.boxColumns() > 1;
          return std::string(hasBoxes ? "" : "disjoint groups need boxes");
        },
    .expand =
        [](const Statement& it, Constraints& out) {
          for (int place = 0; place < it.size; ++place) {
            Different group;
            for (int box = 0; box < it.size; ++box)
              group.cells.push_back(it.shape.cellIn(2 * it.size + box, place));
            out.emplace_back(group);
          }
        },
    .keeps =
        [](const Statement& it, const Grid& answer) {
          const int width = it.shape.boxColumns();
          return it.differInGroups(answer, [&](int row, int column) {
            return row % it.shape.boxRows() * width + column % width;
          });
        }};

}  // namespace sudoku
