#include "io/read/rows_to_grid.h"

#include "base/formatted.h"
#include "grid/clash.h"
#include "io/read/alphabet.h"
#include "io/read/variants/notations.h"
#include "io/read/variants/pencil_marks.h"
#include "io/read/variants/regions.h"

namespace sudoku {
namespace {

Reading refuse(const Row& row, std::string cause) {
  return {refusal(row.place(), std::move(cause), Layout::kGrid)};
}

// A header's, or those of the bars: after every third cell of six they mean 2x3.
std::optional<Shape> boxesShown(RowList rows, int size) {
  for (const Row* row : rows) {
    if (row->boxes && row->boxes->size() == size) return row->boxes;
  }
  const int columns = rows.front()->boxColumns;
  if (columns < 2 || columns >= size || size % columns != 0 ||
      !std::ranges::all_of(rows, [&](const Row* row) { return row->boxColumns == columns; })) {
    return std::nullopt;
  }
  return Shape(size / columns, columns);
}

std::string describeMisfit(const Row& row, Vote vote) {
  if (vote.split == kColumns && consistsOf(row.text, "123456789 ")) {
    return formatted(
        "expected {} cells in a row, found {}; spaces serve as blanks only if none is "
        "trimmed from the ends of the lines",
        vote.width, row.text.size());
  }
  const size_t found =
      (row.splits[vote.split].empty() ? row.likeliest() : row.splits[vote.split]).size();
  if (static_cast<int>(found) != vote.width) {
    return formatted("expected {} cells in a row, found {}", vote.width, found);
  }
  return "this row has a cell missing, or is not laid out like the others";
}

// Cells beyond the rows are blank.
Reading readAt(RowList rows, Vote vote, Corner corner, const ReadOptions& options) {
  const int size = vote.size;
  Cells cells(size * size, kEmptyCell);
  for (int row = corner.row; row < std::min<int>(size, rows.size()); ++row) {
    std::copy_n(rows[row]->splits[vote.split].begin() + corner.column,
                std::min(size, vote.width - corner.column), &cells[(row - corner.row) * size]);
  }
  if (const std::string signs = signsOf(cells); !options.wantsSolutions && isLayout(signs)) {
    Record layout = emptyRecord(jigsawShape(size), rows[0]->place(), options);
    layout.setRegions(regionsFrom(signs));
    layout.layout = Layout::kGrid;
    layout.mayBeRegions = true;
    if (std::ssize(rows) == size) return {std::move(layout), Fit::kSound};
  }
  Reading reading;
  CellFault fault = readCells(cells, size, boxesShown(rows, size), options, reading.record);
  if (fault.cell || (!fault.cause.empty() && std::ssize(rows) == size)) {
    return refuse(*rows[fault.cell.value_or(0) / size + corner.row], std::move(fault.cause));
  }
  if (std::ssize(rows) != size) {
    return refuse(*rows.back(), formatted("a grid with rows of {0} cells needs {0} rows, but the "
                                          "one that ends here has {1}",
                                          size, rows.size()));
  }
  reading.record.line = rows.front()->line;
  reading.fit = firstClash(reading.record.puzzle.givens) ? Fit::kClashes
                : corner.isLikely                        ? Fit::kSound
                                                         : Fit::kUnlikely;
  return reading;
}

// A spreadsheet saves no empty last row or column, so a 9x9 with neither, and with no 9, comes out
// as a table of 8 by 8. Only the boxes can give that away.
bool mayBeTrimmedClassic(const Grid& grid, RowList rows, const ReadOptions& options) {
  const auto hasEmptyField = [](const Row* row) {
    return std::ranges::count(row->splits[kFields], kEmptyCell) > 0;
  };
  if (grid.size() != kClassic.size() - 1 || options.size() > 0 ||
      std::ranges::none_of(rows, hasEmptyField))
    return false;
  Grid padded;
  for (int cell = 0; cell < grid.cellCount(); ++cell) {
    padded[kClassic.cellAt(grid.shape().rowOf(cell), grid.shape().columnOf(cell))] = grid[cell];
  }
  return !firstClash(padded);
}

// A reading is judged by its result: the only one without a clash is taken.
Reading readSheet(RowList rows, Vote vote, Surroundings around, const ReadOptions& options) {
  const std::vector<Corner> corners = possibleCorners(rows, around, options);
  std::optional<Reading> best;
  int equals = 0;
  for (const Corner corner : corners) {
    Reading reading = readAt(rows, vote, corner, options);
    if (best && reading.fit == best->fit && (corner.isLikely || reading.fit < Fit::kClashes))
      ++equals;
    if (best && reading.fit >= best->fit) continue;
    best = std::move(reading);
    equals = 0;
  }
  if (!best) {
    return refuse(*rows[0], formatted("the table has more than {} columns in use", vote.size));
  }
  if (equals > 0 && best->fit != Fit::kUnreadable) best->record = refuseOpenStart(*rows[0]);
  if (best->fit == Fit::kClashes && !best->record.failure &&
      mayBeTrimmedClassic(best->record.puzzle.givens, rows, options)) {
    best->record = refuse(*rows[0],
                          "this table clashes as an 8x8, but not as a 9x9 whose last row and "
                          "column are empty; write 0 in r9c9, or give --box 2x4")
                       .record;
  }
  return *best;
}

Reading readDigits(RowList rows, Vote vote, Surroundings around, const ReadOptions& options) {
  const Row* above = nullptr;
  for (const Row* row : rows) {
    if (!vote.fits(*row)) return refuse(*row, describeMisfit(*row, vote));
    const auto labelOf = [&](const Row* each) {
      return each->splits[vote.split][vote.labelColumn];
    };
    if (vote.labelColumn >= 0 && above && !isNextLabel(labelOf(above), labelOf(row))) {
      return refuse(*row, "the rows are numbered, and this one is out of turn");
    }
    above = row;
  }
  if (vote.size < 1 || vote.size > kMaxSize) {
    return refuse(*rows[0], formatted("a row has 1 to {} cells", kMaxSize));
  }
  const bool isSheet =
      vote.split == kFields && vote.labelColumn < 0 && std::ssize(rows) == vote.size;
  return isSheet ? readSheet(rows, vote, around, options)
                 : readAt(rows, vote, {0, vote.labelColumn + 1}, options);
}

}  // namespace

Reading readRows(RowList rows, Vote vote, Surroundings around, const ReadOptions& options) {
  const auto hasMarks = [](const Row* row) {
    return std::ranges::any_of(
        row->likeliest(), [](Cell cell) { return cell == kCandidates || cell >= kNumber + 12; });
  };
  if (vote.size == kClassic.size() && std::ranges::any_of(rows, hasMarks)) {
    if (std::optional<Record> record = readMarksGrid(rows, options)) {
      const Fit fit = record->failure ? Fit::kUnreadable : Fit::kSound;
      return {std::move(*record), fit};
    }
  }
  Reading reading = readDigits(rows, vote, around, options);
  if (reading.fit >= Fit::kClashes && !options.wantsSolutions) {
    std::string signs;
    for (const Row* row : rows) signs += signsOf(row->likeliest());
    reading.record.mayBeRegions = isRegions(signs);
  }
  return reading;
}

Record readWholeGrid(std::span<const Row> rows, const ReadOptions& options) {
  std::vector<const Row*> list;
  for (const Row& row : rows) list.push_back(&row);
  return readRows(list, takeVote(rows, nullptr, options), {}, options).record;
}

Record refuseOpenStart(const Row& first) {
  return refusal(first.place(),
                 "empty rows or columns at its edges leave it open where this grid starts; "
                 "--input grid starts at the first of them, and --input sheet after them",
                 Layout::kGrid);
}

}  // namespace sudoku
