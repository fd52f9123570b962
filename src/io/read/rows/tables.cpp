// Lists of cages, maps of dots and the like look much as rows do. To take one for a damaged grid of
// its own would be to answer the puzzle beside it without its rules.
#include <set>

#include "io/read/notations/notations.h"
#include "io/read/regions.h"
#include "io/read/rows/rows.h"

namespace sudoku {
namespace {

// Whether no puzzle has such a row. A long one is rather a one-line puzzle, cut short.
bool isImpossible(const Row& row, const ReadOptions& options) {
  if (row.look == Look::kCellList || row.look == Look::kListItem) return true;
  const Cells& cells = row.likeliest();
  if (row.isProse || cells.size() < 3 || cells.size() > 40) return false;
  if (cells.size() == 3) return options.size() != 3;
  Cells digits;
  for (const Cell cell : cells) {
    if (numberIn(cell) > std::max<int>(cells.size(), kClassic.size()))
      return !isRowOfCandidates(row);
    if (numberIn(cell) > 0) digits.push_back(cell);
  }
  // Among digits, a sign that repeats is a blank that we do not know. The first may number the row.
  if (!isCommonSize(cells.size()) && isCommonSize(cells.size() - 1) && digits.size() > 1)
    digits.erase(digits.begin());
  return cells.size() <= 16 && repeatsAGiven(digits.empty() ? cells : digits) &&
         !isRowOfCandidates(row);
}

// The bars of boxes stand in the same columns in each row, or at least after the same cells.
bool showsWalls(std::span<const Row> rows) {
  std::set<std::vector<size_t>> byColumn;
  std::set<std::vector<size_t>> byCell;
  for (const Row& row : rows) {
    if (!contains(row.text, '|')) continue;
    std::vector<size_t> widths;
    std::vector<size_t> counts;
    for (const std::string_view part :
         splitWords(std::string_view(row.text).substr(0, row.text.rfind('|')), "|")) {
      const size_t signs = part.size() - std::ranges::count(part, ' ');
      widths.push_back(part.size());
      counts.push_back(row.isPacked ? signs : splitWords(part, " \t").size());
    }
    if (widths.size() == row.splits[kColumns].size()) continue;  // a bar a cell, as in Markdown
    byColumn.insert(widths);
    byCell.insert(counts);
  }
  // More kinds than a damaged row or two would make.
  return std::min(byColumn.size(), byCell.size()) >
         std::max<size_t>(2, std::min<size_t>(rows.size(), 18) / 5);
}

}  // namespace

std::optional<Piece> refuseDrawing(std::span<const Row> rows) {
  const auto refuse = [&](const char* cause) {
    return faultAt(rows[0].place, cause, Layout::kGrid);
  };
  if (rows.size() < 4 * kClassic.size() && showsWalls(rows))
    return refuse("this grid has the walls of regions or cages drawn in it, which are not read");
  // Two grids side by side repeat a digit in their row, as a 21x21 does not.
  const auto isWide = [](const Row& row) {
    return row.likeliest().size() == 21 && repeatsAGiven(row.likeliest());
  };
  const auto isHigh = [](const Row& row) {
    return std::ranges::any_of(row.likeliest(), [](Cell cell) { return usualValue(cell) > 9; });
  };
  if (rows.size() == 21 && std::ranges::any_of(rows, isWide) && std::ranges::none_of(rows, isHigh))
    return refuse("these 21 rows look like Samurai Sudoku, whose five grids are not read");
  return std::nullopt;
}

std::optional<Piece> readTable(std::span<const Row> rows, const ReadOptions& options) {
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
  const Place& place = rows[0].place;
  if (2 * impossible > count && std::ranges::count(rows, Look::kCellList, &Row::look) > 0)
    return unreadAt(place, "this is a list of cells, as for cages, regions or lines");
  std::set<Cell> signs(cells.begin(), cells.end());
  const bool isUniform = signs.size() == 1;
  std::erase_if(signs, mayBeBlank);
  const bool isRectangle = cells.size() == width * rows.size();
  const bool isSquare = isRectangle && width == rows.size() && width > 3;
  // The marks between the cells of a grid, such as dots, have one row or column fewer than it.
  const bool isBetweenCells = isRectangle && width >= 5 && signs.size() <= 2 &&
                              (rows.size() == width + 1 || rows.size() == width - 1);
  const bool isList = 2 * impossible > count && (count >= 3 || !rows[0].isPacked);
  // An answer may be wrong in any way, and a square of one sign is a grid to try a solver on.
  if ((!isBetweenCells && !isList) || options.wantsSolutions || (isSquare && isUniform))
    return std::nullopt;
  if (isSquare && looksLikeRegions(cells))
    return Piece{looksLikeLoneRegions(cells) ? Role::kRegions : Role::kGivens, place, cells, "",
                 Layout::kGrid};
  Piece table = unreadAt(
      place,
      width == 3
          ? "this is a list of triples, such as row, column and digit (a 3x3 needs --box 1x3)"
          : "this is no grid but a table or a list, as of cages, regions, sums or dots");
  if (isSquare) table.cells = std::move(cells);
  table.layout = Layout::kGrid;
  return table;
}

}  // namespace sudoku
