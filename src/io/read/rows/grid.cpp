#include "grid/clash.h"
#include "io/read/alphabet.h"
#include "io/read/notations/notations.h"
#include "io/read/regions.h"
#include "io/read/rows/rows.h"

namespace sudoku {
namespace {

// Where a sheet's grid may start. It overhangs if its last row or column is not in the table, since
// a spreadsheet does not save those when they are empty.
struct Corner {
  int row = 0;
  int column = 0;
  bool isLikely = true;
};

Reading refuse(const Row& row, std::string cause) {
  return {faultAt(row.place, std::move(cause), Layout::kGrid)};
}

// Bars after every third cell of six mean 2x3.
std::optional<Shape> boxesShown(RowList rows, int size) {
  const int columns = rows.front()->boxColumns;
  const bool areShown =
      columns >= 2 && columns < size && size % columns == 0 &&
      std::ranges::all_of(rows, [&](const Row* row) { return row->boxColumns == columns; });
  return areShown ? std::optional(Shape(size / columns, columns)) : std::nullopt;
}

std::string describeMisfit(const Row& row, Vote vote) {
  const bool isTrimmed = vote.split == kColumns && consistsOf(row.text, "123456789 ");
  const Cells& cells = row.splits[vote.split].empty() ? row.likeliest() : row.splits[vote.split];
  const ptrdiff_t found = isTrimmed ? std::ssize(row.text) : std::ssize(cells);
  if (found == vote.width) return "this row has a cell missing, or is not laid out like the others";
  return formatted(
      "expected {} cells in a row, found {}{}", vote.width, found,
      isTrimmed ? "; spaces serve as blanks only if none is trimmed from the ends of the lines"
      : vote.split == kFields ? "; in a sheet or a sparse array, each empty field is a cell"
                              : "");
}

// Cells beyond the rows are blank.
Reading readAt(RowList rows, Vote vote, Corner corner, const ReadOptions& options) {
  const int size = vote.size;
  Cells cells(size * size, kEmptyCell);
  for (int row = corner.row; row < std::min<int>(size, rows.size()); ++row) {
    std::copy_n(rows[row]->splits[vote.split].begin() + corner.column,
                std::min(size, vote.width - corner.column), &cells[(row - corner.row) * size]);
  }
  Piece piece = pieceOfGrid(std::move(cells), rows[0]->place, options);
  piece.layout = Layout::kGrid;
  piece.boxes = boxesShown(rows, size);
  const bool isWhole = std::ssize(rows) == size;
  if (isWhole && piece.role == Role::kRegions && areWholeRegions(piece.cells))
    return {piece, Fit::kSound};

  // A size without boxes is unlikely, but regions may yet follow.
  const std::optional<Shape> shape = options.shapeOf(size, piece.boxes);
  Grid grid(shape.value_or(Shape(1, size)));
  std::string symbols;
  CellFault fault = readCells(piece.cells, options, grid, symbols);
  if (fault.cell) return refuse(*rows[*fault.cell / size + corner.row], std::move(fault.cause));
  if (!isWhole) {
    return refuse(*rows.back(), formatted("a grid with rows of {0} cells needs {0} rows, but the "
                                          "one that ends here has {1}",
                                          size, rows.size()));
  }
  if (!fault.cause.empty()) return refuse(*rows[0], std::move(fault.cause));
  return {std::move(piece), !shape || firstClash(grid) ? Fit::kClashes
                            : corner.isLikely          ? Fit::kSound
                                                       : Fit::kUnlikely};
}

std::vector<Corner> possibleCorners(RowList rows, Surroundings around, const ReadOptions& options) {
  const int size = static_cast<int>(rows.size());
  const int spare = static_cast<int>(rows[0]->splits[kFields].size()) - size;
  const auto [first, end] = spanOfColumns(rows, kFields);
  const int leftmost = std::max(0, end - size);
  if (leftmost > first) return {};
  if (spare >= 0 && (options.form == Form::kGrid || options.form == Form::kSheet || end == 0)) {
    return {{0, options.form == Form::kGrid ? leftmost : std::min(first, spare)}};
  }
  // A table of just the grid's size is taken as it is, and one that ends in an empty row or column
  // has lost none.
  const bool mayBeTrimmed =
      (spare != 0 || around.hasMarginAbove) && end == size + spare && rows.back()->filler == 0;
  std::vector<Corner> corners;
  for (int row = 0; row <= (rows[0]->filler != 0 && around.endsTable ? 1 : 0); ++row) {
    for (int column = leftmost; column <= std::min(first, spare + 1); ++column) {
      corners.push_back({row, column, mayBeTrimmed || (row == 0 && column <= spare)});
    }
  }
  return corners;
}

// A reading is judged by its result: the only one without a clash is taken.
Reading readSheet(RowList rows, Vote vote, Surroundings around, const ReadOptions& options) {
  std::optional<Reading> best;
  bool isTied = false;
  for (const Corner corner : possibleCorners(rows, around, options)) {
    Reading reading = readAt(rows, vote, corner, options);
    isTied |= best && reading.fit == best->fit && (corner.isLikely || reading.fit < Fit::kClashes);
    if (best && reading.fit >= best->fit) continue;
    best = std::move(reading);
    isTied = false;
  }
  if (!best) {
    return refuse(*rows[0],
                  formatted("this sheet has a mark or a note beside the {} columns of its "
                            "grid; clear it, or give the grid's size with --box",
                            vote.size));
  }
  if (isTied && best->fit != Fit::kUnreadable)
    return {refuse(*rows[0], std::string(kOpenStart)).piece, best->fit};
  // A 9x9 with no 9 and an empty last row and column is saved as a table of 8 by 8.
  if (best->fit == Fit::kClashes && vote.size == 8 && options.size() == 0 &&
      std::ranges::count(best->piece.cells, kEmptyCell) > 0) {
    Grid padded;
    for (int at = 0; at < 64; ++at) padded[at + at / 8] = numberIn(best->piece.cells[at]);
    if (firstClash(padded)) return *best;
    return refuse(*rows[0],
                  "this table clashes as an 8x8, but not as a 9x9 whose last row and column are "
                  "empty; write 0 in r9c9, or give --box 2x4");
  }
  return *best;
}

}  // namespace

Reading readRows(RowList rows, Vote vote, Surroundings around, const ReadOptions& options) {
  if (std::optional<Piece> marks = vote.size == 9 ? readMarksGrid(rows) : std::nullopt)
    return {*marks, marks->role == Role::kFault ? Fit::kUnreadable : Fit::kSound};
  const auto numberOf = [&](const Row* row) { return row->splits[vote.split][vote.numberColumn]; };
  for (size_t at = 0; at < rows.size(); ++at) {
    if (!vote.fits(*rows[at])) return refuse(*rows[at], describeMisfit(*rows[at], vote));
    if (vote.numberColumn >= 0 && at > 0 && !countsOn(numberOf(rows[at - 1]), numberOf(rows[at])))
      return refuse(*rows[at], "the rows are numbered, and this one is out of turn");
  }
  if (vote.size < 1 || vote.size > kMaxSize)
    return refuse(*rows[0], formatted("a row has 1 to {} cells", kMaxSize));
  const bool isSheet =
      vote.split == kFields && vote.numberColumn < 0 && std::ssize(rows) == vote.size;
  return isSheet ? readSheet(rows, vote, around, options)
                 : readAt(rows, vote, {0, vote.numberColumn + 1}, options);
}

Piece readWholeGrid(std::span<const Row> rows, const ReadOptions& options) {
  std::vector<const Row*> list;
  for (const Row& row : rows) list.push_back(&row);
  return readRows(list, takeVote(rows, nullptr, options), {}, options).piece;
}

}  // namespace sudoku
