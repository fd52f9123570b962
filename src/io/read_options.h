#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "grid/shape.h"

namespace sudoku {

enum class Form : uint8_t { kAuto, kLine, kGrid, kSheet, kCsv, kJson, kXml };

// A value of --input.
struct NamedForm {
  std::string_view name;
  Form form;
  std::string_view summary;
};

inline constexpr std::array kForms = {
    NamedForm{"line", Form::kLine, "a puzzle a line"},
    NamedForm{"grid", Form::kGrid, "a row a line; each grid starts at its first row and column"},
    NamedForm{"sheet", Form::kSheet, "a cell a field; empty margins lie above and to the left"},
    NamedForm{"csv", Form::kCsv, "fields split by commas, semicolons or tabs"},
    NamedForm{"json", Form::kJson, "JSON or JSON Lines"},
    NamedForm{"xml", Form::kXml, "XML, such as OpenSudoku's"},
};

// What the user said about the files, in place of what we would work out.
struct ReadOptions {
  std::optional<Shape> shape;
  std::string symbols;
  Form form = Form::kAuto;
  bool wantsSolutions = false;  // where a file has both, as answers to be marked do

  // The size that follows from them, or 0.
  int size() const { return shape ? shape->size() : static_cast<int>(symbols.size()); }

  // The boxes of a grid that shows none. An answer is marked by its puzzle's boxes or regions, so
  // it needs none of its own, and may have a prime size; but nine cells are a row, and not a 3x3.
  std::optional<Shape> usualShapeOf(int size) const {
    const std::optional<Shape> usual = usualShape(size);
    return usual || !wantsSolutions || size < 5 ? usual : Shape(1, size);
  }

  // --box wins over the boxes that a file shows, and those over the usual ones.
  std::optional<Shape> shapeOf(int size, std::optional<Shape> shown) const {
    return shape ? shape : shown ? shown : usualShapeOf(size);
  }

  bool allowsLines() const { return form != Form::kGrid && form != Form::kSheet; }
};

}  // namespace sudoku
