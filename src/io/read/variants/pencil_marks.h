// A 9x9 with its candidates. Where nothing tells givens from entries, a lone candidate is a given.
#pragma once

#include <optional>

#include "io/read/row.h"

namespace sudoku {

// 729 signs, nine to a cell: each digit in its own place, or a blank. Nothing if they are not that.
std::optional<Marks> marksInLine(std::span<const Cell> signs);
std::optional<Record> readMarksLine(std::span<const Cell> signs, Place place,
                                    const ReadOptions& options);

// Whether a record is rather nine cells of such a line, which are 81 signs as a plain puzzle is.
bool isRowOfMarks(const Record& record);
// The puzzle that nine of those make.
Record joinRowsOfMarks(std::span<const Record> rows);

// Nine rows of nine groups of digits. A u before a digit makes it an entry, as in SudoCue's .sdx.
// Nothing if the rows are not mostly that.
std::optional<Record> readMarksGrid(RowList rows, const ReadOptions& options);

}  // namespace sudoku
