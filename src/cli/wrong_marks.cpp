#include "cli/wrong_marks.h"

#include "base/formatted.h"
#include "base/joined.h"
#include "cli/interrupt.h"
#include "core/marking.h"
#include "grid/names.h"

namespace sudoku {

std::string describeWrongMarks(const Puzzle& puzzle) {
  constexpr double kSecondsPerTrial = 0.05;  // nobody asked for this advice
  if (!puzzle.marks) return "";
  const auto [cells, areEntries, isSure] =
      findWrongMarks(puzzle, Solver(nullptr, {kSecondsPerTrial, &interrupted()}));
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const int cell : cells) names.push_back(cellName(puzzle.shape(), cell));
  if (names.empty()) return "";
  return formatted("{} in {}",
                   areEntries ? "there is a wrong entry"
                   : isSure   ? "the right mark has been rubbed out"
                              : "there may be a wrong digit, or the right mark rubbed out,",
                   joined(names, isSure ? " and " : " or "));
}

}  // namespace sudoku
