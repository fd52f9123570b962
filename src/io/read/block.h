// Rows that stand together, and how they are to be read.
#pragma once

#include <span>
#include <vector>

#include "io/read/row.h"

namespace sudoku {

using RowList = std::span<const Row* const>;

// The split and the width that most rows agree on.
struct Vote {
  Split split = kBySigns;
  int width = 0;
};

Vote takeVote(std::span<const Row> rows, const ReadOptions& options);

// A line of 16 cells is a 4x4 puzzle or a row of a 16x16, and so for 36, 64, 81, 100 and 144. This
// tells whether these are puzzles. Unless `isWhole`, more may follow, and false means not yet.
bool arePuzzles(std::span<const Row> rows, bool isWhole, const ReadOptions& options);

// A record for each row.
void readAsPuzzles(std::span<const Row> rows, const ReadOptions& options, Records& out);

// One grid, or what is wrong with it. `boxes` is what a header said, if anything.
Record readAsGrid(RowList rows, Vote vote, std::optional<Shape> boxes, const ReadOptions& options);

}  // namespace sudoku
