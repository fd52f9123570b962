// One figure as an SVG element, for the `svg` and `html` formats.
#pragma once

#include <string>
#include <string_view>

#include "io/format.h"

namespace sudoku {

struct Print {
  std::string attributes;  // that give the element its size, each with a space after it
  double millimetres;      // its side, on paper
  bool hasWords = true;    // the rules stand under the grid
};

void drawPicture(const Figure& figure, const Print& print, std::string& out);

}  // namespace sudoku
