// What a line of free text is, by its own look. All have been through toAscii.
#pragma once

#include "io/read/rows/row.h"

namespace sudoku {

// Whether each # on the line stands for a blank, and so starts no comment.
bool hasHashBlanks(std::string_view line);

std::string_view withoutComment(std::string_view line, const ReadOptions& options);

// A line of a frame that cannot be a row of blanks: it has corners, or two kinds of stroke.
bool isDivider(std::string_view line, const ReadOptions& options);

// What a spreadsheet leaves in a cell that it could not work out.
bool isErrorValue(std::string_view text);

// Such as r1c2, or B1.
bool isCellName(std::string_view word);

// Whether the text is mostly cells by name or by coordinates, such as r1c2, (0,1) or 0,1.
bool listsCells(std::string_view text);

// The line as a row, with its look. `line` has no comment.
Row rowOfLine(std::string_view line, Place place, const ReadOptions& options);

}  // namespace sudoku
