// PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]. PARAMS is the box, such as 3x3, or the size and j for a
// jigsaw; then x for diagonals and k for a killer, among letters for the symmetry and the level.
#include <charconv>
#include <numeric>

#include "base/formatted.h"
#include "grid/names.h"
#include "io/read/variants/notations.h"
#include "io/read/variants/regions.h"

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
Numbers readAreas(std::string_view text, int size) {
  const int perDirection = size * (size - 1);
  const std::vector<bool> isWall = readWalls(text, 2 * perDirection);
  if (isWall.empty()) return {};
  Numbers areas(size * size);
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

// Returns the fault, if there is one.
std::string readParts(std::string_view flags, std::span<const std::string> parts, Record& record) {
  const bool isJigsaw = contains(flags, 'j');
  const bool isKiller = contains(flags, 'k');
  const size_t wanted = 1 + (isJigsaw ? 1 : 0) + (isKiller ? 2 : 0);
  if (parts.size() != wanted)
    return formatted("it needs {} parts, and has {}", wanted, parts.size());
  Grid& givens = record.puzzle.givens;
  const Numbers digits = readRuns(parts[0], givens.cellCount());
  if (digits.empty() || std::ranges::max(digits) > givens.size())
    return "its givens do not fit the grid";
  std::ranges::copy(digits, givens.cells().begin());

  Variant variant = {.hasDiagonals = contains(flags, 'x')};
  if (isJigsaw) variant.regions = regionsFrom(readAreas(parts[1], givens.size()));
  if (isJigsaw && variant.regions.empty()) return "its regions do not fit the grid";
  if (isKiller) {
    const Numbers areas = readAreas(parts[wanted - 2], givens.size());
    const Numbers sums = readRuns(parts[wanted - 1], givens.cellCount());
    if (areas.empty() || sums.empty()) return "its cages or their sums do not fit the grid";
    if (std::string fault = addCages(areas, sums, givens.shape(), variant); !fault.empty())
      return fault;
  }
  record.setRules(variant);
  record.statesRules = !variant.isClassic();
  return "";
}

}  // namespace

std::optional<Record> readTathamId(std::string_view word, Place place, const ReadOptions& options) {
  const size_t colon = word.find_first_of(":#");
  if (colon > 14 || !isDigit(word[0]) || colon + 1 == word.size()) return std::nullopt;
  std::string_view flags = word.substr(0, colon);
  const std::string_view body = word.substr(colon + 1);
  const int rows = takeNumber(flags);
  const bool hasBox = flags.size() > 1 && flags[0] == 'x' && isDigit(flags[1]);
  if (hasBox) flags.remove_prefix(1);
  const int columns = hasBox ? takeNumber(flags) : 1;
  const auto isRun = [](char sign) { return sign == '_' || (isLower(sign) && sign != 'x'); };
  if ((!hasBox && !contains(flags, 'j')) || !consistsOf(flags, "248abdeijkmrtux") ||
      (word[colon] == ':' ? std::ranges::none_of(body, isRun) || contains(body, '.')
                          : body.size() < 5)) {
    return std::nullopt;
  }
  if (word[colon] == '#') {
    return refusal(place, "this is a random seed of Tatham's Solo, not a puzzle; copy its game ID");
  }
  if (rows < 1 || columns < 1 || rows > kMaxSize / columns) {
    return refusal(place, formatted("this game ID's size is not from 1 to {}", kMaxSize));
  }
  const int size = rows * columns;
  const Shape shape = contains(flags, 'j') ? jigsawShape(size) : Shape(rows, columns);
  Record record = emptyRecord(shape, place, options);
  if (record.failure) return record;
  const std::string fault = readParts(flags, splitFields(body, ','), record);
  if (fault.empty()) return record;
  // With no number, wall or long run of blanks, it is a title such as 9x9:easy.
  if (body.find_first_of("123456789_,") > body.size() && !contains(body, "zz")) return std::nullopt;
  return refusal(place, "this game ID of Tatham's Solo is damaged: " + fault);
}

}  // namespace sudoku
