// PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]. PARAMS is the box, such as 3x3, or the size and j for a
// jigsaw; then x for diagonals and k for a killer, among letters for the symmetry and the level.
#include <numeric>

#include "io/read/notations/notations.h"

namespace sudoku {
namespace {

constexpr const char* kDamaged = "this game ID of Tatham's Solo is damaged: its {} do not fit";

// A letter is a run of blanks, and _ parts two numbers.
Cells readRuns(std::string_view text, int size, std::string_view what) {
  Cells cells;
  for (const std::string_view run : R"(\d+|[^_])"_re.allIn(text))
    append(cells, isLower(run[0]) ? Cells(run[0] - 'a' + 1, '.') : Cells{cellOf(run)});
  const auto isRight = [](Cell cell) { return cell == '.' || numberIn(cell) > 0; };
  require(std::ssize(cells) == size * size && all_of(cells, isRight), kDamaged, what);
  return cells;
}

// For each cell, a cell of the area that walls enclose. The text lists the inner edges: those
// within rows, those within columns, and one closing wall. A letter is so many open edges and a
// wall, but z has no wall. Solo has counted z as 25 and as 26; only one of those comes out even.
Cells readAreas(std::string_view text, int size, std::string_view what) {
  const int perDirection = size * (size - 1);
  std::string edges;  // a _ for each wall
  for (int longest = 25; longest <= 26 && std::ssize(edges) != 2 * perDirection + 1; ++longest) {
    edges = "[a-z]"_re.replacedIn(text, [&](auto run) {
      return run == "z" ? std::string(longest, ' ') : std::string(run[0] - 'a' + 1, ' ') + '_';
    });
  }
  require(std::ssize(edges) == 2 * perDirection + 1 && consistsOf(edges, " _"), kDamaged, what);
  Cells areas(size * size);
  std::iota(areas.begin(), areas.end(), 0);
  for (int edge = 0; edge < 2 * perDirection; ++edge) {
    const int line = edge % perDirection / (size - 1);
    const int place = edge % (size - 1);
    const int cell = edge < perDirection ? line * size + place : place * size + line;
    const Cell other = areas[cell + (edge < perDirection ? 1 : size)];
    const Cell own = areas[cell];
    if (edges[edge] == ' ' && other != own) std::ranges::replace(areas, other, own);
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
  require(parts.size() == needed, "this game ID needs {} parts, and has {}", needed, parts.size());
  Piece givens = {Role::kGivens, place, readRuns(parts[0], size, "givens")};

  const Cells cages = has('k') ? readAreas(parts[needed - 2], size, "cages") : Cells();
  if (has('k')) givens.rules.clues = cagesOf(cages, readRuns(parts.back(), size, "sums"));
  if (has('x')) givens.rules.add(Variant::named("x"));
  if (has('j')) return {givens, {Role::kRegions, place, readAreas(parts[1], size, "regions")}};
  givens.boxes = Shape(size / columns, columns);
  return {givens};
}

}  // namespace sudoku
