#pragma once

#include <string>
#include <string_view>

#include "io/format.h"

namespace sudoku {

// `text` in quotes, escaped.
std::string jsonString(std::string_view text);

// One object on a line: the size and the puzzle, then `members`, such as `"count":4`, then the
// statistics. Commands with results of their own build their records on this.
void writeJsonRecord(const Answer& answer, std::string_view members, std::string& out);

}  // namespace sudoku
