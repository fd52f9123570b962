#include "engines/later_cases.h"

#include "grid/clash.h"

namespace sudoku {

void pushLaterCases(Grid puzzle, const Grid& solution, std::vector<Grid>& cases) {
  for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
    if (puzzle[cell] != kBlank) continue;
    for (int digit = puzzle.size(); digit > solution[cell]; --digit) {
      puzzle[cell] = static_cast<Digit>(digit);
      if (!firstClash(puzzle)) cases.push_back(puzzle);
    }
    puzzle[cell] = solution[cell];
  }
}

}  // namespace sudoku
