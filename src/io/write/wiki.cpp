// A MediaWiki table, with the givens in bold.
#include "io/write/writers.h"

namespace sudoku {

void writeWiki(const Answer& answer, std::string& out) {
  const Grid* grid = answer.shownGrid();
  if (!grid) return writeLine(answer, out);
  const Shape shape = grid->shape();
  out += "{| class=\"wikitable\" style=\"text-align:center; border:2px solid\"\n";
  if (const std::string title = titleOfShown(answer); !title.empty())
    out.append("|+ ").append(title) += '\n';
  const std::shared_ptr<const Rules> rules =
      answer.puzzle ? answer.puzzle->rules() : Rules::of(shape);
  const bool hasRegions = !rules->variant().regions.empty();
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    const int row = shape.rowOf(cell);
    const int column = shape.columnOf(cell);
    if (column == 0) {
      out += "|- style=\"height:2em";
      out += !hasRegions && row % shape.boxRows() == 0 ? "; border-top:2px solid\"\n" : "\"\n";
    }
    out += "| style=\"width:1.2em";
    const auto isWall = [&](int other) { return rules->areaOf(other) != rules->areaOf(cell); };
    if (hasRegions && row > 0 && isWall(cell - shape.size())) out += "; border-top:2px solid";
    out += column == 0 || isWall(cell - 1) ? "; border-left:2px solid\" |" : "\" |";
    const std::string text = markupOf((*grid)[cell], answer.symbols);
    const std::string_view bold = answer.isGiven(cell) ? "'''" : "";
    if (!text.empty()) out.append(" ").append(bold).append(text).append(bold);
    out += '\n';
  }
  out += "|}\n";
}

}  // namespace sudoku
