// Other programs' ways to write a puzzle on one line.
#pragma once

#include <optional>

#include "io/read/records.h"
#include "io/read_options.h"

namespace sudoku {

// The puzzle, or a refusal that names the notation. Nothing if the line is in none of them.
std::optional<Record> readNotation(std::string_view line, Place place, const ReadOptions& options);

// Whether the word gives each cell of a jigsaw the sign of its region.
bool isRegions(std::string_view word);
Record refuseRegions(Place place);

}  // namespace sudoku
