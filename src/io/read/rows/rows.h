// Rows into grids: they vote on a size, are cut where one grid ends, and each cut is read.
#pragma once

#include "io/read/rows/row.h"

namespace sudoku {

using RowList = std::span<const Row* const>;

// ---- vote.cpp: what the rows of a grid agree on

struct Vote {
  Split split = kWritten;
  int width = 0;          // of a row as it is written
  int size = 0;           // of the grid, which lacks the rows' numbers and a sheet's margins
  int numberColumn = -1;  // if the rows are numbered

  bool fits(const Row& row) const { return std::ssize(row.splits[split]) == width; }
};

// For a grid that starts with the first of these rows. `above` is the row before them, if any.
Vote takeVote(std::span<const Row> rows, const Row* above, const ReadOptions& options);

// The first column that is not empty, and the one after the last. The rows are all of one width.
std::pair<int, int> spanOfColumns(RowList rows, Split split);

// ---- grid.cpp: the rows that are taken for one grid

// From best to worst.
enum class Fit : uint8_t { kSound, kUnlikely, kClashes, kUnreadable };

struct Reading {
  Piece piece;
  Fit fit = Fit::kUnreadable;
};

struct Surroundings {
  bool hasMarginAbove = false;
  bool endsTable = false;
};

Reading readRows(RowList rows, Vote vote, Surroundings around, const ReadOptions& options);

// The same where a file's own brackets or tags say which rows belong together.
Piece readWholeGrid(std::span<const Row> rows, const ReadOptions& options);

// For rows that allow two readings.
constexpr std::string_view kOpenStart =
    "empty rows or columns at its edges leave it open where this grid starts; --input grid starts "
    "at the first of them, and --input sheet after them";
constexpr std::string_view kLostRow =
    "this grid or its neighbour has lost or gained a row; put a title or an empty line between "
    "grids";

// ---- tables.cpp: rows that are no grid

// The fault of a whole puzzle that is drawn in a way that we do not read, if the rows are one.
std::optional<Piece> refuseDrawing(std::span<const Row> rows);

// The data that they seem to be. Nothing if they may be a grid, even a damaged one.
std::optional<Piece> readTable(std::span<const Row> rows, const ReadOptions& options);

// ---- cutter.cpp

// What follows the rows that are to be cut.
enum class Rest : uint8_t { kNone, kReady, kNotYet };

// Holds the rows that stand together until it is clear how they are to be cut into grids.
class Cutter {
 public:
  Cutter(const ReadOptions& options, EntrySink sink) : options_(options), sink_(std::move(sink)) {}

  void add(Row row);
  void addGap() { ++gap_; }
  // It may stand between the rows of a grid, and is given out in its turn.
  void addComment(Piece comment);
  // Gives out the rows whose reading no later row can change.
  void cut(Rest rest);
  void noteOtherPuzzle() { followsGrid_ = false; }

  bool isEmpty() const { return rows_.empty(); }
  bool isAmongGrids() const { return followsGrid_ || !rows_.empty(); }
  // Other than headings and fillers.
  bool holdsRows() const;

 private:
  ptrdiff_t giveOut(Rest rest);
  void give(Piece piece);

  const ReadOptions& options_;
  EntrySink sink_;
  std::vector<Row> rows_;
  size_t widest_ = 0;
  int gap_ = 0;  // since the last row, as the comments are
  Entry comments_;
  bool followsGrid_ = false;
};

}  // namespace sudoku
