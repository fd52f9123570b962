#include "grid/names.h"
#include "io/write/frame.h"
#include "io/write/writers.h"

namespace sudoku {

void writePretty(const Answer& answer, std::string& out) {
  const Grid* grid = answer.shownGrid();
  if (!grid) return writeLine(answer, out);
  // A frame would show boxes that are not there.
  if (answer.puzzle && !answer.puzzle->rules()->variant().regions.empty())
    return writeGrid(answer, out);
  const bool showsBoxes = grid->shape().boxRows() > 1 && grid->shape().boxColumns() > 1;
  if (const std::string title = titleOfShown(answer, showsBoxes); !title.empty())
    out.append(title) += '\n';
  const size_t width = digitName(static_cast<Digit>(grid->size()), answer.symbols).size();
  const auto drawCell = [&](int cell) {
    const std::string text =
        (*grid)[cell] == kBlank ? "." : digitName((*grid)[cell], answer.symbols);
    if (text.size() < width) out.append(width - text.size(), ' ');
    out.append(text) += ' ';
  };
  Frame{grid->shape(), width}.drawRows(grid->size(), drawCell, out);
}

}  // namespace sudoku
