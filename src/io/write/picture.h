// One figure as an SVG element, for the `svg` and `html` formats.
#pragma once

#include <string>
#include <string_view>

#include "io/format.h"

namespace sudoku {

// `size` is the attributes that give the element its size, each with a space after it.
void drawPicture(const Figure& figure, std::string_view size, std::string& out);

}  // namespace sudoku
