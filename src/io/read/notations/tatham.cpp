// PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]. PARAMS is the box, such as 3x3, or the size and j for a
// jigsaw; then x for diagonals and k for a killer, among letters for the symmetry and the level.
#include <numeric>

#include "io/read/notations/notations.h"

namespace sudoku {
namespace {

void expectOfId(bool holds, std::string_view fault) {
  require(holds, "this game ID of Tatham's Solo is damaged: {}", fault);
}

// A letter is a run of blanks, and _ parts two numbers.
Cells readRuns(std::string_view text, int size, std::string_view what) {
  Cells cells;
  for (const std::string_view run : R"(\d+|[^_])"_re.allIn(text))
    append(cells, isLower(run[0]) ? Cells(run[0] - 'a' + 1, '.') : Cells{cellOf(run)});
  const auto isRight = [](Cell cell) { return cell == '.' || numberIn(cell) > 0; };
  expectOfId(std::ssize(cells) == size * size && std::ranges::all_of(cells, isRight),
             formatted("its {} do not fit the grid", what));
  return cells;
}

// For each cell, a cell of the area that walls enclose. The text lists the inner edges: those
// within rows, those within columns, and one closing wall. A letter is so many open edges and a
// wall, but z has no wall. Solo has counted z as 25 and as 26; only one of those comes out even.
Cells readAreas(std::string_view text, int size, std::string_view what) {
  const int perDirection = size * (size - 1);
  std::vector<bool> isWall;
  for (int longestRun = 25; longestRun <= 26 && std::ssize(isWall) != 2 * perDirection + 1;
       ++longestRun) {
    isWall.clear();
    for (const char sign : text) {
      isWall.resize(isWall.size() + (!isLower(sign) ? 0
                                     : sign == 'z'  ? longestRun
                                                    : sign - 'a' + 1));
      if (sign != 'z') isWall.push_back(true);
    }
  }
  expectOfId(std::ssize(isWall) == 2 * perDirection + 1 && "[a-z_]+"_re.matches(text),
             formatted("its {} do not fit the grid", what));
  Cells areas(size * size);
  std::iota(areas.begin(), areas.end(), 0);
  for (int edge = 0; edge < 2 * perDirection; ++edge) {
    const int line = edge % perDirection / (size - 1);
    const int place = edge % (size - 1);
    const int cell = edge < perDirection ? line * size + place : place * size + line;
    const Cell other = areas[cell + (edge < perDirection ? 1 : size)];
    if (!isWall[edge] && other != areas[cell]) std::ranges::replace(areas, other, +areas[cell]);
  }
  return areas;
}

}  // namespace

Entry readTathamId(std::string_view id, const Place& place) {
  const std::string_view params = id.substr(0, id.find(':'));
  const std::vector<std::string> parts = splitFields(id.substr(params.size() + 1), ',');
  const std::string_view box = R"(\d+(x\d+)?)"_re.firstIn(params);
  const Cells sides = cellPerWord(splitWords(box, "x"));
  const int columns = sides.size() > 1 ? numberIn(sides[1]) : 1;
  const int size = numberIn(sides[0]) * columns;
  require(size > 0 && size <= kMaxSize, "this game ID's size is not from 1 to {}", kMaxSize);
  const auto has = [&](char flag) { return contains(params.substr(box.size()), flag); };
  const size_t needed = 1 + (has('j') ? 1 : 0) + (has('k') ? 2 : 0);
  expectOfId(parts.size() == needed,
             formatted("it needs {} parts, and has {}", needed, parts.size()));

  Entry entry = {{Role::kGivens, place, readRuns(parts[0], size, "givens")}, {Role::kRules, place}};
  if (!has('j')) entry[0].boxes = Shape(size / columns, columns);
  entry[1].rules.hasDiagonals = has('x');
  if (has('k'))
    entry[1].rules.cages =
        cagesOf(readAreas(parts[needed - 2], size, "cages"), readRuns(parts.back(), size, "sums"));
  if (has('j')) entry.push_back({Role::kRegions, place, readAreas(parts[1], size, "regions")});
  return entry;
}

}  // namespace sudoku
