// PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]. PARAMS is the box, such as 3x3, or the size and j for a
// jigsaw; then x for diagonals and k for a killer, among letters for the symmetry and the level.
#include <charconv>
#include <numeric>

#include "io/read/notations/notations.h"

namespace sudoku {
namespace {

using Numbers = std::vector<int>;

// 0 if the text does not start with one.
int takeNumber(std::string_view& text) {
  uint16_t number = 0;
  text.remove_prefix(std::from_chars(text.begin(), text.end(), number).ptr - text.begin());
  return number;
}

// A letter is a run of blanks, and _ parts two numbers. Empty unless it comes to `count` cells.
Numbers readRuns(std::string_view text, size_t count) {
  Numbers cells;
  while (!text.empty() && cells.size() <= count) {
    if (isDigit(text[0])) {
      cells.push_back(takeNumber(text));
      if (cells.back() == 0) return {};
      continue;
    }
    if (isLower(text[0])) cells.resize(cells.size() + text[0] - 'a' + 1);
    if (!isLower(text[0]) && text[0] != '_') return {};
    text.remove_prefix(1);
  }
  return cells.size() == count ? cells : Numbers();
}

// The inner edges: those within rows, those within columns, and one closing wall. A letter is so
// many open edges and a wall, but z has no wall. Solo has counted z as 25 and as 26; only one of
// those comes out even.
std::vector<bool> readWalls(std::string_view text, size_t count) {
  for (const int longestRun : {25, 26}) {
    std::vector<bool> isWall;
    for (const char sign : text) {
      if (sign != '_' && !isLower(sign)) return {};
      isWall.resize(isWall.size() + (sign == '_' ? 0 : sign == 'z' ? longestRun : sign - 'a' + 1));
      if (sign != 'z') isWall.push_back(true);
    }
    if (isWall.size() == count + 1) return isWall;
  }
  return {};
}

// For each cell, a cell of the area that walls enclose. Empty if the text does not fit the grid.
Cells readAreas(std::string_view text, int size) {
  const int perDirection = size * (size - 1);
  const std::vector<bool> isWall = readWalls(text, 2 * perDirection);
  if (isWall.empty()) return {};
  Cells areas(size * size);
  std::iota(areas.begin(), areas.end(), 0);
  // Union-find: each open edge merges the areas on its two sides.
  const auto leaderOf = [&](int cell) {
    while (areas[cell] != cell) cell = areas[cell] = areas[areas[cell]];
    return cell;
  };
  for (int edge = 0; edge < 2 * perDirection; ++edge) {
    if (isWall[edge]) continue;
    const int line = edge % perDirection / (size - 1);
    const int place = edge % (size - 1);
    const int cell = edge < perDirection ? line * size + place : place * size + line;
    const int leader = leaderOf(cell);
    areas[leaderOf(cell + (edge < perDirection ? 1 : size))] = leader;
  }
  for (int cell = 0; cell < size * size; ++cell) areas[cell] = leaderOf(cell);
  return areas;
}

bool isParams(std::string_view params) {
  const size_t flags = params.find_first_not_of("0123456789");
  if (flags == 0 || flags > 3 || params.size() > 14) return false;
  const bool hasBox =
      params[flags] == 'x' && flags + 1 < params.size() && isDigit(params[flags + 1]);
  return (hasBox || contains(params, 'j')) && consistsOf(params, "0123456789abdeijkmrtux");
}

size_t partsFor(std::string_view params) {
  return 1 + (contains(params, 'j') ? 1 : 0) + (contains(params, 'k') ? 2 : 0);
}

}  // namespace

std::string_view findTathamId(std::string_view line) {
  if (!contains(line, ':') && !contains(line, '#')) return {};
  for (const std::string_view word : splitWords(line, " \t\"'`;|*=()[]{}<>/")) {
    const size_t colon = word.find_first_of(":#");
    if (colon > word.size()) continue;
    std::string_view id = trimmed(word.substr(word.rfind(',', colon) + 1), ".,!?");
    const std::string_view params = id.substr(0, id.find_first_of(":#"));
    if (!isParams(params) || id.size() < params.size() + 2) continue;
    // A seed among words is a remark on the puzzle that it made.
    if (word[colon] == '#' && id.size() > params.size() + 5 && id == trimmed(line, "()[]\"'"))
      return id;
    // A comma parts the ID, but may also end its field.
    while (std::cmp_greater_equal(std::ranges::count(id, ','), partsFor(params)))
      id = id.substr(0, id.rfind(','));
    // With no number, wall or long run of blanks, it is a title such as 9x9:easy.
    const std::string_view body = id.substr(params.size() + 1);
    const auto isRun = [](char sign) { return sign == '_' || (isLower(sign) && sign != 'x'); };
    if (word[colon] == ':' && std::ranges::any_of(body, isRun) && !contains(body, '.') &&
        (body.find_first_of("123456789_,") < body.size() || body.size() == 1 || body[0] == 'z'))
      return id;
  }
  return {};
}

Entry readTathamId(std::string_view id, const Place& place) {
  require(contains(id, ':'),
          "this is a random seed of Tatham's Solo, not a puzzle; copy its game ID");
  std::string_view flags = id.substr(0, id.find(':'));
  const std::vector<std::string> parts = splitFields(id.substr(flags.size() + 1), ',');
  const int rows = takeNumber(flags);
  const bool hasBox = flags.size() > 1 && flags[0] == 'x' && isDigit(flags[1]);
  const int columns = hasBox ? takeNumber(flags = flags.substr(1)) : 1;
  require(rows > 0 && columns > 0 && rows <= kMaxSize / columns,
          "this game ID's size is not from 1 to {}", kMaxSize);
  const int size = rows * columns;
  const auto expect = [](bool holds, std::string_view fault) {
    require(holds, "this game ID of Tatham's Solo is damaged: {}", fault);
  };
  expect(parts.size() == partsFor(flags),
         formatted("it needs {} parts, and has {}", partsFor(flags), parts.size()));
  const Numbers digits = readRuns(parts[0], size * size);
  expect(!digits.empty() && std::ranges::max(digits) <= size, "its givens do not fit the grid");

  const bool isJigsaw = contains(flags, 'j');
  Entry entry = {emptyGivens(size, place), {Role::kRules, place}};
  if (!isJigsaw) entry[0].boxes = Shape(rows, columns);
  for (int cell = 0; cell < size * size; ++cell) {
    if (digits[cell] > 0) entry[0].cells[cell] = cellOfNumber(digits[cell]);
  }
  entry[1].rules.hasDiagonals = contains(flags, 'x');
  if (contains(flags, 'k')) {
    const Cells areas = readAreas(parts[parts.size() - 2], size);
    const Numbers sums = readRuns(parts.back(), size * size);
    expect(!areas.empty() && !sums.empty(), "its cages or their sums do not fit the grid");
    entry[1].rules.cages = cagesOf(areas, sums);
  }
  if (isJigsaw) entry.push_back({Role::kRegions, place, readAreas(parts[1], size)});
  expect(!isJigsaw || !entry.back().cells.empty(), "its regions do not fit the grid");
  return entry;
}

}  // namespace sudoku
