// A line that may be a row of a grid. One line seldom tells how it is to be split, so it is split
// in every way that makes sense, and the rows of a grid then vote.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "io/read/cells.h"
#include "io/read/records.h"

namespace sudoku {

// On a tie the earlier wins.
enum Split : uint8_t {
  kBySigns,          // every cell is written out, packed or apart
  kByFields,         // an empty field is a blank
  kByFieldsButLast,  // the same, and a delimiter ends the line
  kByColumns,        // a space is a blank
  kSplitCount,
};

struct Row {
  uint64_t line = 0;
  std::string text;
  std::array<Cells, kSplitCount> splits;  // empty where one does not apply
  int boxColumns = 0;                     // as bars show them, else 0
  bool isPacked = false;
  int gapBefore = 0;  // empty lines and rules since the last row

  // Set for a line of nothing but dashes, stars, underscores or empty cells. It is a row only in a
  // grid that has this sign for its blanks; elsewhere it is a rule.
  Cell filler = 0;

  Place place() const { return {line, text}; }
  const Cells& likeliest() const;
};

// Nothing for a title or other prose. Within a grid, more is taken for a row with a fault in it.
std::optional<Row> splitRow(std::string_view line, bool inGrid, const ReadOptions& options);

// The cells between bars, told by their columns. Empty if the line is not laid out so.
Cells splitByColumns(std::string_view line, int& boxColumns);

}  // namespace sudoku
