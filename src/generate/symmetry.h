// The patterns that givens may form, and their table.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "grid/shape.h"

namespace sudoku {

struct Symmetry {
  std::string_view name;
  int (*image)(int row, int column, int size);  // the cell that this one is mapped to
};

// The first is "none".
std::span<const Symmetry> allSymmetries();

// Cells that are given or blank together.
using Orbit = std::vector<int>;

std::vector<Orbit> orbitsOf(const Symmetry& symmetry, Shape shape);

}  // namespace sudoku
