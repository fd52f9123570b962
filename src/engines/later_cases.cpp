#include "engines/later_cases.h"

#include "grid/clash.h"

namespace sudoku {

void pushLaterCases(Grid givens, const Grid& solution, std::vector<Grid>& cases) {
  for (int cell = 0; cell < givens.cellCount(); ++cell) {
    if (givens[cell] != kBlank) continue;
    for (int digit = givens.size(); digit > solution[cell]; --digit) {
      givens[cell] = static_cast<Digit>(digit);
      if (!firstClash(givens)) cases.push_back(givens);
    }
    givens[cell] = solution[cell];
  }
}

}  // namespace sudoku
