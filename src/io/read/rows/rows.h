// Lines into rows, and rows into grids. One line seldom tells how to split it, so it is split in
// every way that makes sense. The rows then vote, are cut where a grid ends, and each cut is read.
#pragma once

#include "io/read/piece.h"

namespace sudoku {

// On a tie the earlier wins.
enum Split : uint8_t {
  kWritten,  // every cell is written out, packed or apart
  kFields,   // an empty field is a blank
  kColumns,  // a space is a blank
};

enum class Look : uint8_t {
  kRow,
  kHeading,   // a number, say, or those of the columns; a row only if a grid is short without it
  kListItem,  // a heading like "S15 11 12" or "aabbccdde"; a few in a row make a list
  kCellList,  // cells by name or by coordinates
  kTitle,
  kDivider,
  kCode,  // data of no kind that we know
};

struct Row {
  Place place;
  std::string text;
  std::array<Cells, 3> splits;  // empty where one does not apply
  int boxColumns = 0;           // as bars show them, else 0
  bool isPacked = false;
  bool isProse = false;
  Look look = Look::kRow;
  Cell filler = 0;    // the dash, star or space that it is all of: blanks, a divider or a margin
  int gapBefore = 0;  // empty lines, dividers and comments since the row above
  Entry comments;     // those comments

  const Cells& likeliest() const { return splits[!splits[0].empty() ? 0 : splits[1].empty() + 1]; }
  int width() const { return static_cast<int>(likeliest().size()); }
  Place asLine() const { return {place.line, place.text}; }
  bool mayBeHeading() const { return look == Look::kHeading || look == Look::kListItem; }
};
using RowList = std::span<const Row* const>;

constexpr bool isCommonSize(int size) {
  return std::ranges::binary_search(std::array{4, 6, 9, 12, 16, 25, 36}, size);
}

// ---- split.cpp: the one parser of a row, for files and the prompt
Row splitRow(std::string_view line, const ReadOptions& options);
// Whether `next` follows `cell`, as 4 does 3 and B does A.
bool countsOn(Cell cell, Cell next);
// The number of columns if the row counts them from 0, 1 or A, perhaps after empty corners; else 0.
int columnsCounted(const Row& row);

// ---- looks.cpp: what a line of free text is, by its own look
// Whether each # on the line stands for a blank, and so starts no comment.
bool hasHashBlanks(std::string_view line);
std::string_view withoutComment(std::string_view line, const ReadOptions& options);
// A line of a frame that cannot be a row of blanks: it has corners, or two kinds of stroke.
bool isDivider(std::string_view line, const ReadOptions& options);
// Whether the text is mostly cells by name or by coordinates, such as r1c2, (0,1) or 0,1.
bool listsCells(std::string_view text);

Row rowOfLine(std::string_view line, const Place& place, const ReadOptions& options);

// ---- grid.cpp: what the rows of one grid agree on, and its cells
struct Vote {
  Split split = kWritten;
  int width = 0;          // of a row as it is written
  int size = 0;           // of the grid, which lacks the rows' numbers and a sheet's margins
  int numberColumn = -1;  // if the rows are numbered
  bool hasMarginAbove = false;
  bool endsTable = false;

  bool fits(const Row& row) const { return std::ssize(row.splits[split]) == width; }
};

// For a grid that starts with the first of these rows. `above` is the row before them, if any.
Vote takeVote(std::span<const Row> rows, const Row* above, const ReadOptions& options);

enum class Fit : uint8_t { kSound, kUnlikely, kClashes, kUnreadable };  // from best to worst
struct Reading {
  Piece piece;
  Fit fit = Fit::kUnreadable;
};
Reading readRows(RowList rows, Vote vote, const ReadOptions& options);
constexpr const char* kOpenStart =
    "empty rows or columns at its edges leave it open where this grid starts; --input grid starts "
    "at the first of them, and --input sheet after them";

// ---- tables.cpp: rows that are no grid
// The fault of a whole puzzle that is drawn in a way that we do not read, if the rows are one.
std::optional<Piece> refuseDrawing(std::span<const Row> rows);
// The data that they seem to be. Nothing if they may be a grid, even a damaged one.
std::optional<Piece> readTable(std::span<const Row> rows, const ReadOptions& options);

// ---- cuts.cpp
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
  void cut(Rest rest = Rest::kNone);
  void noteOtherPuzzle() { followsGrid_ = false; }

  std::span<const Row> rows() const { return rows_; }
  bool isAmongGrids() const { return followsGrid_ || !rows_.empty(); }

 private:
  void give(Entry pieces);

  const ReadOptions& options_;
  EntrySink sink_;
  std::vector<Row> rows_;
  int widest_ = 0;
  int gap_ = 0;  // since the last row, as the comments are
  Entry comments_;
  bool followsGrid_ = false;
};

}  // namespace sudoku
