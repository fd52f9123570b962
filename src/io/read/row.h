// A line that may be a row of a grid. One line seldom tells how it is to be split, so it is split
// in every way that makes sense, and the rows of a grid then vote.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "io/read/cells.h"
#include "io/read/records.h"

namespace sudoku {

// On a tie the earlier wins.
enum Split : uint8_t {
  kWritten,  // every cell is written out, packed or apart
  kFields,   // an empty field is a blank
  kColumns,  // a space is a blank
};
constexpr std::array kSplits = {kWritten, kFields, kColumns};

struct Row {
  uint64_t line = 0;
  std::string text;
  std::array<Cells, kSplits.size()> splits;  // empty where one does not apply
  int boxColumns = 0;                        // as bars show them, else 0
  bool isPacked = false;
  bool isProse = false;

  // Set for a line of nothing but dashes, stars, underscores or empty cells, which may be a row of
  // blanks, a rule or a margin.
  Cell filler = 0;

  // What the lines around it say.
  int gapBefore = 0;           // empty lines and rules since the last row
  bool mayBeHeading = false;   // a number, say, or the labels of the columns
  std::optional<Shape> boxes;  // from a header

  Place place() const { return {line, text}; }
  const Cells& likeliest() const;
};

using RowList = std::span<const Row* const>;

// The one parser of a row, for files and the prompt. `line` has been through toAscii.
Row splitRow(std::string_view line, const ReadOptions& options);

// The cells between bars, told by their columns. Empty if the line is not laid out so.
Cells splitByColumns(std::string_view line, int& boxColumns);

}  // namespace sudoku
