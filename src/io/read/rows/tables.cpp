// Lists of cages, maps of dots and the like look much as rows do. To take one for a damaged grid of
// its own would be to answer the puzzle beside it without its rules.
#include <set>

#include "io/read/notations/notations.h"
#include "io/read/regions.h"
#include "io/read/rows/rows.h"

namespace sudoku {
namespace {

// Whether no puzzle has such a row. A long packed one is rather a one-line puzzle, cut short.
bool isImpossible(const Row& row, const ReadOptions& options) {
  if (row.look == Look::kCellList || row.look == Look::kNumbers) return true;
  const Cells& cells = row.likeliest();
  if (row.isProse || cells.size() < 3 || (row.isPacked && cells.size() > 16) ||
      isRowOfCandidates(row))
    return false;
  if (cells.size() == 3) return options.size() != 3;
  Cells digits;
  for (const Cell cell : cells) {
    if (numberIn(cell) > std::max<int>(cells.size(), kClassic.size())) return true;
    if (numberIn(cell) > 0) digits.push_back(cell);
  }
  // Among digits, a sign that repeats is a blank that we do not know. The first may number the row.
  return repeatsAGiven(digits.empty() ? cells : std::span(digits).subspan(cells.size() == 10));
}

// The bars of boxes stand in the same columns in each row, or at least after the same cells.
bool showsWalls(std::span<const Row> rows) {
  std::set<std::vector<size_t>> byColumn;
  std::set<std::vector<size_t>> byCell;
  for (const Row& row : rows) {
    if (!contains(row.text, '|')) continue;
    std::vector<size_t> widths;
    std::vector<size_t> counts;
    for (const std::string_view part : splitWords(trimmed(row.text), "|")) {
      widths.push_back(part.size());
      const size_t signs = part.size() - std::ranges::count(part, ' ');
      counts.push_back(row.isPacked ? signs : splitWords(part, " \t").size());
    }
    byColumn.insert(widths);
    byCell.insert(counts);
  }
  return 2 * std::min(byColumn.size(), byCell.size()) > std::clamp<size_t>(rows.size(), 4, 6);
}

}  // namespace

std::optional<Piece> readTable(std::span<const Row> rows, const ReadOptions& options) {
  if (options.wantsSolutions) return std::nullopt;
  const Place& place = rows[0].place;
  Cells cells;
  size_t width = 0;
  size_t impossible = 0;
  size_t count = 0;
  for (const Row& row : rows) {
    append(cells, row.likeliest());
    width = std::max(width, row.likeliest().size());
    impossible += isImpossible(row, options) ? 1 : 0;
    count += row.filler == 0 ? 1 : 0;
  }
  std::set<Cell> signs(cells.begin(), cells.end());
  std::erase_if(signs, mayBeBlank);
  if (showsWalls(rows))
    return faultAt(place,
                   "this grid has the walls of regions or cages drawn in it, which are not read");
  if (count == 21 && width >= 21 && !signs.empty() && *signs.rbegin() <= '9')
    return faultAt(place, "these 21 rows look like Samurai Sudoku, whose five grids are not read");

  const bool isSquare = width == rows.size() && cells.size() == width * width;
  // The marks between the cells of a grid, such as dots, have one row or column fewer than it.
  const bool isBetweenCells = width >= 5 &&
                              (rows.size() == width + 1 || rows.size() == width - 1) &&
                              cells.size() == width * rows.size() && signs.size() <= 2;
  const bool isList = 2 * impossible > count &&
                      (count >= 3 || !rows[0].isPacked || rows[0].look == Look::kCellList);
  if (!isBetweenCells && !isList) return std::nullopt;
  if (std::ranges::count(rows, Look::kCellList, &Row::look) > 0)
    return unreadAt(place, "this is a list of cells, as for cages, regions or lines");
  if (isSquare &&
      (looksLikeRegions(cells) || std::ranges::count(cells, cells[0]) == std::ssize(cells)))
    return std::nullopt;
  if (looksLikeRegions(cells) && cells.size() == width * rows.size() && width > 3)
    return unreadAt(place, "these look like regions or cages, in a table that is not square");
  if (width == 3 && !rows[0].isProse)
    return unreadAt(
        place, "this is no 3x3 (--box 1x3) but a list of triples, such as row, column and digit");
  Piece table = unreadAt(place, "this is no grid but a table or a list, as of cages, sums or dots");
  if (isSquare && width > 3) table.cells = std::move(cells);
  table.layout = Layout::kGrid;
  return table;
}

}  // namespace sudoku
