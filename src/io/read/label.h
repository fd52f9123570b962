// The variants that titles, remarks and the values of fields name.
#pragma once

#include <string_view>

#include "io/record.h"

namespace sudoku {

// The variants that a title or a comment names.
Label findLabel(std::string_view title);

// The same for the value of a column or key.
Label findLabel(std::string_view name, std::string_view value);

// Whether a title says that the rules are the classic ones.
bool saysPlain(std::string_view title);

}  // namespace sudoku
