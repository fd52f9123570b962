#include "io/signs.h"
#include "io/write/writers.h"

namespace sudoku {

void writeLine(const Answer& answer, std::string& out) {
  if (const Grid* grid = answer.shownGrid()) {
    appendLine(*grid, answer.symbols, out);
  } else {
    out += statusName(*answer.status);
  }
  if (!answer.title.empty()) out.append(" # ").append(answer.title);
  out += '\n';
}

}  // namespace sudoku
