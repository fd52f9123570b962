#include "io/read/block.h"

#include <tuple>

#include "base/formatted.h"
#include "io/read/alphabet.h"
#include "io/read/one_line.h"

namespace sudoku {
namespace {

bool isPuzzle(const Row& row, const ReadOptions& options) {
  return row.likeliest().size() > 1 && fitsAsPuzzle(row.likeliest(), options);
}

// Bars after every third cell of six mean boxes of 2x3; after every second, 3x2.
std::optional<Shape> drawnBoxes(RowList rows, int size) {
  const int columns = rows.front()->boxColumns;
  if (columns < 2 || columns >= size || size % columns != 0 ||
      !std::ranges::all_of(rows, [&](const Row* row) { return row->boxColumns == columns; })) {
    return std::nullopt;
  }
  return Shape(size / columns, columns);
}

}  // namespace

Vote takeVote(std::span<const Row> rows, const ReadOptions& options) {
  const bool allFillers = std::ranges::all_of(rows, &Row::filler);
  std::array<std::array<uint16_t, kMaxSize + 2>, kSplitCount> votes = {};
  Vote best = {.width = options.size()};
  std::tuple<int, bool, bool, bool, int> bestRank = {0, false, false, false, 0};
  for (const Row& row : rows) {
    if (row.filler != 0 && !allFillers) continue;
    for (const Split split : {kBySigns, kByFields, kByFieldsButLast, kByColumns}) {
      const int width = static_cast<int>(std::min<size_t>(row.splits[split].size(), kMaxSize + 1));
      if (width == 0 || (options.size() > 0 && width != options.size())) continue;
      const bool isUsual = width == 9 || width == 16 || width == 25;
      const std::tuple rank = {++votes[split][width], usualShape(width).has_value(),
                               split == kBySigns, isUsual, -split};
      if (rank > bestRank) {
        bestRank = rank;
        best = {split, width};
      }
    }
  }
  if (best.width == 1 && options.size() == 0) best.width = kClassic.size();
  return best;
}

bool arePuzzles(std::span<const Row> rows, bool isWhole, const ReadOptions& options) {
  const auto isSure = [&](const Row& row) {
    return isPuzzle(row, options) && (options.size() > 0 || repeatsAGiven(row.likeliest()));
  };
  const size_t width = rows.front().likeliest().size();
  const bool isSquare = rows.size() == width;
  if (!isWhole && !isSquare && !isSure(rows.back())) return false;
  // One-line puzzles that were all cut short.
  const auto isFragment = [](const Row& row) {
    return row.isPacked && row.likeliest().size() > 16 && repeatsAGiven(row.likeliest());
  };
  if (isWhole && rows.size() > 1 && !isSquare && std::ranges::all_of(rows, isFragment)) return true;
  const size_t puzzles = std::ranges::count_if(
      rows, [&](const Row& row) { return row.filler == 0 && isPuzzle(row, options); });
  if (2 * puzzles < rows.size()) return false;
  if (std::ranges::any_of(rows, isSure)) return true;
  // We write small puzzles packed, and the rows of large ones with spaces.
  return isSquare ? puzzles == rows.size() && rows.front().isPacked : puzzles == rows.size();
}

void readAsPuzzles(std::span<const Row> rows, const ReadOptions& options, Records& out) {
  for (const Row& row : rows) {
    if (row.filler == 0) out.push_back(readWholePuzzle(row.likeliest(), row.place(), options));
  }
}

Record readAsGrid(RowList rows, Vote vote, std::optional<Shape> boxes, const ReadOptions& options) {
  const auto refuse = [](const Row& row, std::string cause) {
    return refusal(row.place(), std::move(cause), Layout::kGrid);
  };
  if (rows.size() == 1 && vote.width > 25) {
    return refusal(rows[0]->place(),
                   formatted("{} cells are not a whole puzzle, and no grid follows",
                             rows[0]->likeliest().size()));
  }
  Cells cells;
  for (const Row* row : rows) {
    const Cells& split = row->splits[vote.split];
    if (std::ssize(split) != vote.width) {
      const size_t found = split.empty() ? row->likeliest().size() : split.size();
      return refuse(*row,
                    static_cast<int>(found) == vote.width
                        ? "this row has a cell missing, or is not laid out like the others"
                        : formatted("expected {} cells in a row, found {}", vote.width, found));
    }
    cells.insert(cells.end(), split.begin(), split.end());
  }
  if (std::ssize(rows) != vote.width) {
    return refuse(*rows.back(),
                  formatted("a grid with rows of {0} cells needs {0} rows, but the one that ends "
                            "here has {1}",
                            vote.width, rows.size()));
  }
  if (!boxes || boxes->size() != vote.width) boxes = drawnBoxes(rows, vote.width);
  Record record;
  CellFault fault = readCells(cells, vote.width, boxes, options, record);
  if (!fault.cause.empty()) return refuse(*rows[fault.cell / vote.width], std::move(fault.cause));
  record.line = rows.front()->line;
  return record;
}

}  // namespace sudoku
