#pragma once

#include <string_view>

#include "io/read/records.h"
#include "io/read_options.h"

namespace sudoku {

// OpenSudoku's <game data="..."/>, and elements such as <puzzle> that hold one as text.
void readXml(std::string_view text, uint64_t firstLine, const ReadOptions& options, Records& out);

}  // namespace sudoku
