// The lines of free text that hold no cells. All have been through toAscii.
#pragma once

#include <string_view>

#include "io/read/row.h"

namespace sudoku {

std::string_view withoutComment(std::string_view line, const ReadOptions& options);

// A forum's [code] and [/code], which often share a line with the top and bottom of a frame.
std::string_view withoutCodeTags(std::string_view line);

// Without "Row 3:", or what comes before an array in source code.
std::string_view withoutLead(std::string_view line);

// One that cannot be a row of blanks: it has corners, or two kinds of stroke.
bool isRule(std::string_view line, const ReadOptions& options);

// What a spreadsheet leaves in a cell that it could not work out.
bool isErrorValue(std::string_view text);

enum class Look : uint8_t {
  kTitle,
  kHeading,  // a title, or a row in a grid that is short without it
  kRow,
  kUnknownData,
};

// `row` is the line, split.
Look lookOf(std::string_view line, const Row& row, const ReadOptions& options);

}  // namespace sudoku
