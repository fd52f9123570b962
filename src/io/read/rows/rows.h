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
Piece refuseOpenStart(const Row& first);

// ---- tables.cpp: rows that are no grid

// What they seem to be. Nothing if they may be a grid, even a damaged one.
std::optional<Piece> readTable(std::span<const Row> rows, const ReadOptions& options);

// ---- cuts.cpp: where one grid ends and the next begins

// What follows the rows that are to be cut.
enum class Rest : uint8_t { kNone, kReady, kNotYet };

// Moves the rows whose reading no later row can change to `out`, as pieces. If `mayEndInNote`, a
// lone short number is a remark, and not what is left of a puzzle.
void cutRows(std::vector<Row>& rows, Rest rest, bool mayEndInNote, const ReadOptions& options,
             Entry& out);

}  // namespace sudoku
