#pragma once

#include <optional>
#include <string>

#include "grid/shape.h"

namespace sudoku {

// What the user said about the files, in place of what we would work out.
struct ReadOptions {
  std::optional<Shape> shape;
  std::string symbols;
  bool wantsSolutions = false;  // where CSV or JSON has both, as answers to be marked do

  // The size that follows from them, or 0.
  int size() const { return shape ? shape->size() : static_cast<int>(symbols.size()); }
};

}  // namespace sudoku
