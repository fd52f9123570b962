// What titles, remarks and the names of fields say about a puzzle.
#pragma once

#include <string_view>

#include "io/record.h"

namespace sudoku {

// The variants that a title or a comment names.
Label findLabel(std::string_view title);

// The same for the value of a column or key.
Label findLabel(std::string_view name, std::string_view value);

// Whether a column, key or element of this name holds the puzzle, its solution, or rules of its
// own.
bool namesPuzzle(std::string_view name);
bool namesSolution(std::string_view name);
bool namesRules(std::string_view name);

}  // namespace sudoku
