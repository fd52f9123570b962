// Variants add rules that a grid does not show. Solved as plain ones they would get wrong answers.
#pragma once

#include <string_view>

#include "io/record.h"

namespace sudoku {

// The variant that a title or a comment names, or nothing.
std::string_view findVariant(std::string_view title);

// Turns a puzzle into a refusal that names its variant.
void refuseVariant(std::string_view variant, Record& record);

}  // namespace sudoku
