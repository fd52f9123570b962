#include "grid/names.h"
#include "io/write/writers.h"

namespace sudoku {

void writeGrid(const Answer& answer, std::string& out) {
  const Grid* grid = answer.shownGrid();
  if (!grid) {
    out.append(statusName(*answer.status)) += '\n';
    return;
  }
  if (const std::string title = titleOfShown(answer); !title.empty()) out.append(title) += '\n';
  for (int cell = 0; cell < grid->cellCount(); ++cell) {
    out += digitName((*grid)[cell], answer.symbols);
    out += (cell + 1) % grid->size() == 0 ? '\n' : ' ';
  }
}

}  // namespace sudoku
