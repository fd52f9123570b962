#include <map>

#include "grid/clash.h"
#include "io/read/notations/notations.h"

namespace sudoku {
namespace {

// The first column that is not empty, and the one after the last. The rows are all of one width.
std::pair<int, int> spanOfColumns(RowList rows, Split split) {
  int first = kMaxSize + 2;
  int end = 0;
  for (const Row* row : rows) {
    for (int column = 0; column < std::ssize(row->splits[split]); ++column) {
      // A cross among empty fields is a tick in the margin as likely as a blank.
      if (const Cell cell = row->splits[split][column]; cell < kForeign && contains(" xX?", cell))
        continue;
      first = std::min(first, column);
      end = std::max(end, column + 1);
    }
  }
  return {std::min(first, end), end};
}

// Takes votes until a grid's worth of rows has been seen, and returns those rows.
std::span<const Row> elect(std::span<const Row> rows, const ReadOptions& options, Vote& vote) {
  std::map<std::pair<Split, int>, int> votes;
  std::tuple<int, bool, bool, bool, bool, int> best;
  int seen = 0;
  while (seen < std::ssize(rows) && seen < (vote.width < 4 ? kClassic.size() : vote.width)) {
    const Row& row = rows[seen++];
    for (const Split split : {kWritten, kFields, kColumns}) {
      const int width = static_cast<int>(std::min<size_t>(row.splits[split].size(), kMaxSize + 2));
      if (width == 0 || row.isProse) continue;
      // The most votes win, and a filler has none. The other members break a tie, in their order.
      const int count = row.filler != 0 ? 0 : ++votes[{split, width}];
      const bool isSquare = width == 9 || width == 16 || width == 25;
      const auto rank = std::tuple(count, width == options.size(), !!options.usualShapeOf(width),
                                   split == kWritten, isSquare, kColumns - split);
      if (rank > best) vote = {split, width, width};
      best = std::max<decltype(best)>(best, rank);
    }
  }
  return rows.first(seen);
}

// A first column that counts up numbers the rows, if a likely grid is left without it.
int findNumberColumn(RowList rows, Vote vote, const Row* above, const ReadOptions& options) {
  const int column = spanOfColumns(rows, vote.split).first;
  const int rest = vote.width - column - 1;
  const bool isHeaded = above && columnsCounted(*above) == rest;
  if (rest < 1 || (options.size() > 0 ? rest != options.size() : !isCommonSize(rest) && !isHeaded))
    return -1;
  int steps = 0;
  for (size_t at = 1; at < rows.size(); ++at) {
    const Cells& cells = rows[at]->splits[vote.split];
    steps += countsOn(rows[at - 1]->splits[vote.split][column], cells[column]) ? 1 : 0;
    if (any_of(std::span(cells).last(rest), [&](Cell cell) { return numberIn(cell) > rest; }))
      return -1;
  }
  return 3 * steps >= 2 * (rest - 1) && steps > 0 ? column : -1;
}

// A spreadsheet cannot tell an empty outer column of the grid from a margin. The grid is at least
// as large as the columns in use and as its highest digit; beyond that, 9 is preferred, and then
// the other common sizes.
int sizeOfSheet(RowList rows, int width, const ReadOptions& options) {
  const auto [first, end] = spanOfColumns(rows, kFields);
  const int extent = end - first;
  if (options.size() > 0)
    return extent <= options.size() && width >= options.size() ? options.size() : width;
  int highest = 0;
  for (const Row* row : rows)
    highest = std::max(highest, highestIn(row->splits[kFields], std::max(width, 9)));
  const int least = std::max(extent, highest);
  if (extent == 6 && highest == 6 && first > 0 && end == width) return 6;
  // Nine rows of digits up to 9 do not earn a larger grid by a tick or a note beside them.
  const bool mayBeClassic = highest <= 9 && (extent <= 9 || rows.size() <= 9);
  if (width == 9 || (width == 8 && highest == 9) ||
      (mayBeClassic && (width == 10 || (least > 6 && width > 9))))
    return 9;
  if (isCommonSize(least) && std::min(extent, highest) + 1 >= least && least <= width) return least;
  return extent < width && !usualShape(width) ? width - 1 : width;
}

Piece describeMisfit(const Row& row, Vote vote) {
  const bool isTrimmed = vote.split == kColumns && consistsOf(row.text, "123456789 ");
  const Cells& cells = row.splits[vote.split].empty() ? row.likeliest() : row.splits[vote.split];
  const ptrdiff_t found = isTrimmed ? std::ssize(row.text) : std::ssize(cells);
  if (found == vote.width) return faultAt(row.place, "this row is not laid out like the others");
  const char* note = vote.split == kFields ? "; each empty field is a cell" : "";
  if (isTrimmed) note = "; spaces serve as blanks only if none is trimmed from the lines' ends";
  return faultAt(row.place, "expected {} cells in a row, found {}{}", vote.width, found, note);
}

// The grid whose corner is at `top` and `left`. Its cells beyond the rows are blank.
Reading readAt(RowList rows, Vote vote, int top, int left, const ReadOptions& options) {
  const int size = vote.size;
  Cells cells(size * size, kEmptyCell);
  for (int row = top; row < std::min<int>(size, rows.size()); ++row)
    std::copy_n(&rows[row]->splits[vote.split][left], std::min(size, vote.width - left),
                &cells[(row - top) * size]);
  Piece piece = pieceOfGrid(std::move(cells), rows[0]->place, options);

  // Bars after every third cell of six mean 2x3.
  const int columns = rows[0]->boxColumns;
  if (columns >= 2 && columns < size && size % columns == 0 &&
      count(rows, columns, &Row::boxColumns) == std::ssize(rows))
    piece.boxes = Shape(size / columns, columns);
  const bool isWhole = std::ssize(rows) == size;
  if (isWhole && piece.role == Role::kRegions && areWholeRegions(piece.cells))
    return {piece, Fit::kSound};

  // A size without boxes is unlikely, but regions may yet follow.
  const std::optional<Shape> shape = options.shapeOf(size, piece.boxes);
  Grid grid(shape.value_or(Shape(1, size)));
  std::string symbols;
  const auto [cause, cell] = readCells(piece.cells, options, grid, symbols);
  if (!isWhole && !cell)
    return {
        faultAt(rows.back()->place,
                "a grid with rows of {0} cells needs {0} rows, but the one that ends here has {1}",
                size, rows.size())};
  if (!cause.empty()) return {faultAt(rows[cell ? *cell / size + top : 0]->place, "{}", cause)};
  return {std::move(piece), !shape || firstClash(grid) ? Fit::kClashes : Fit::kSound};
}

// Tries each corner at which the grid may start, and takes the only one without a clash. The grid
// may overhang the table, since a spreadsheet does not save a last row or column that is empty.
Reading readSheet(RowList rows, Vote vote, const ReadOptions& options) {
  const Place& place = rows[0]->place;
  const int spare = vote.width - vote.size;
  const auto [first, end] = spanOfColumns(rows, kFields);
  const int leftmost = std::max(0, end - vote.size);
  const int rightmost = std::min(first, spare + 1);
  if (leftmost > rightmost)
    return {faultAt(place, "this sheet has a mark or a note beside the {} columns of its grid",
                    vote.size)};
  const int told = options.form == Form::kGrid ? leftmost : std::min(first, spare);
  if (spare >= 0 && (!options.allowsLines() || end == 0))
    return readAt(rows, vote, 0, told, options);
  // A table of just the grid's size is taken as it is, and one that ends in an empty row or column
  // has lost none.
  const bool mayBeTrimmed =
      (spare != 0 || vote.hasMarginAbove) && end == vote.width && rows.back()->filler == 0;
  std::vector<Reading> readings;
  for (int top = 0; top <= (rows[0]->filler != 0 && vote.endsTable ? 1 : 0); ++top) {
    for (int left = leftmost; left <= rightmost; ++left) {
      Reading reading = readAt(rows, vote, top, left, options);
      const bool isLikely = mayBeTrimmed || (top == 0 && left <= spare);
      if (!isLikely && reading.fit == Fit::kSound) reading.fit = Fit::kUnlikely;
      if (isLikely || reading.fit < Fit::kClashes || readings.empty()) readings.push_back(reading);
    }
  }
  const Reading& best = *std::ranges::min_element(readings, {}, &Reading::fit);
  if (best.fit != Fit::kUnreadable && count(readings, best.fit, &Reading::fit) > 1)
    return {faultAt(place, kOpenStart), best.fit};
  // Beside an empty first column, one lone digit in the last may be a tick.
  if (best.fit == Fit::kClashes && leftmost == 1 && spare == 1 &&
      readAt(rows, vote, 0, 0, options).fit == Fit::kSound)
    return {faultAt(place, "this sheet clashes, unless its last column is a note"), best.fit};
  // A 9x9 with no 9 and an empty last row and column is saved as a table of 8 by 8.
  Grid padded;
  const bool mayBeNine = best.fit == Fit::kClashes && vote.size == 8 && options.size() == 0;
  for (int at = 0; mayBeNine && at < 64; ++at) padded[at + at / 8] = numberIn(best.piece.cells[at]);
  if (!mayBeNine || firstClash(padded) || count(best.piece.cells, kEmptyCell) == 0) return best;
  return {faultAt(place, "this clashes as an 8x8; write 0 in r9c9 for a 9x9, or give --box 2x4")};
}

}  // namespace

Vote takeVote(std::span<const Row> rows, const Row* above, const ReadOptions& options) {
  Vote vote;
  std::vector<const Row*> fitting;
  for (const Row& row : elect(rows, options, vote)) {
    if (vote.fits(row) && row.filler == 0) fitting.push_back(&row);
  }
  vote.numberColumn = findNumberColumn(fitting, vote, above, options);
  vote.size -= vote.numberColumn + 1;
  if (vote.numberColumn < 0 && vote.split == kFields)
    vote.size = sizeOfSheet(fitting, vote.width, options);
  if (options.size() > 0 && vote.size != options.size()) vote.width = vote.size = options.size();
  return vote;
}

Reading readRows(RowList rows, Vote vote, const ReadOptions& options) {
  if (std::optional<Piece> marks = vote.size == 9 ? readMarksGrid(rows) : std::nullopt)
    return {*marks, marks->role == Role::kFault ? Fit::kUnreadable : Fit::kSound};
  const auto numberOf = [&](size_t at) { return rows[at]->splits[vote.split][vote.numberColumn]; };
  for (size_t at = 0; at < rows.size(); ++at) {
    if (!vote.fits(*rows[at])) return {describeMisfit(*rows[at], vote)};
    if (vote.numberColumn >= 0 && at > 0 && !countsOn(numberOf(at - 1), numberOf(at)))
      return {faultAt(rows[at]->place, "the rows are numbered, and this one is out of turn")};
  }
  if (vote.size < 1 || vote.size > kMaxSize)
    return {faultAt(rows[0]->place, "a row has 1 to {} cells", kMaxSize)};
  if (vote.split == kFields && vote.numberColumn < 0 && std::ssize(rows) == vote.size)
    return readSheet(rows, vote, options);
  return readAt(rows, vote, 0, vote.numberColumn + 1, options);
}

}  // namespace sudoku
