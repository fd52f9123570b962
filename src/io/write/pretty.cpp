#include "grid/names.h"
#include "io/write/writers.h"

namespace sudoku {

void writePretty(const Answer& answer, std::string& out) {
  const Grid* grid = answer.shownGrid();
  if (!grid) return writeLine(answer, out);
  const Shape shape = grid->shape();
  const size_t width = digitName(static_cast<Digit>(shape.size()), answer.symbols).size();
  std::string rule;
  for (int box = 0; box < shape.boxRows(); ++box) {
    rule.append("+").append(shape.boxColumns() * (width + 1) + 1, '-');
  }
  rule += "+\n";
  for (int row = 0; row < shape.size(); ++row) {
    if (row % shape.boxRows() == 0) out += rule;
    for (int column = 0; column < shape.size(); ++column) {
      if (column % shape.boxColumns() == 0) out += "| ";
      const Digit digit = (*grid)[shape.cellAt(row, column)];
      const std::string text = digit == kBlank ? "." : digitName(digit, answer.symbols);
      out.append(width - text.size(), ' ').append(text) += ' ';
    }
    out += "|\n";
  }
  out += rule;
}

}  // namespace sudoku
