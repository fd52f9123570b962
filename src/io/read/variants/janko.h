#pragma once

#include <string_view>

#include "io/read/records.h"
#include "io/read_options.h"

namespace sudoku {

// A block of janko.at, from "begin" to "end": lines of a key and a value, then sections of rows.
// False, with nothing added, if it has no section "problem".
bool readJankoBlock(std::string_view text, uint64_t firstLine, const ReadOptions& options,
                    Records& out);

}  // namespace sudoku
