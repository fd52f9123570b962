// A line that may be a row of a grid. One line seldom tells how it is to be split, so it is split
// in every way that makes sense, and the rows of a grid then vote.
#pragma once

#include "io/read/piece.h"

namespace sudoku {

// On a tie the earlier wins.
enum Split : uint8_t {
  kWritten,  // every cell is written out, packed or apart
  kFields,   // an empty field is a blank
  kColumns,  // a space is a blank
};
constexpr std::array kSplits = {kWritten, kFields, kColumns};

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
  std::string text;                          // in ASCII
  std::array<Cells, kSplits.size()> splits;  // empty where one does not apply
  int boxColumns = 0;                        // as bars show them, else 0
  bool isPacked = false;
  bool isProse = false;
  Look look = Look::kRow;

  // Set for a line of nothing but dashes, stars, underscores or empty cells, which may be a row of
  // blanks, a divider or a margin.
  Cell filler = 0;

  // What stands between this row and the one before it.
  int gapBefore = 0;  // empty lines, dividers and comments
  Entry comments;

  const Cells& likeliest() const;
  bool mayBeHeading() const { return look == Look::kHeading || look == Look::kListItem; }
};

constexpr bool isCommonSize(int size) {
  return size == 4 || size == 6 || size == 9 || size == 12 || size == 16 || size == 25 ||
         size == 36;
}

// The one parser of a row, for files and the prompt. `line` has been through toAscii.
Row splitRow(std::string_view line, const ReadOptions& options);

// The cells between bars, told by their columns. Empty if the line is not laid out so.
Cells splitByColumns(std::string_view line, int& boxColumns);

// Whether `next` follows `cell`, as 4 does 3 and B does A.
bool countsOn(Cell cell, Cell next);

// The number of columns if the row counts them from 0, 1 or A, perhaps after empty corners; else 0.
int columnsCounted(const Row& row);

}  // namespace sudoku
