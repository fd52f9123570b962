#include "grid/marks.h"

#include <bit>
#include <cassert>

namespace sudoku {

Marks marksOf(const Puzzle& puzzle) {
  assert(puzzle.givens.size() == kClassic.size());
  const std::shared_ptr<const Rules> rules = puzzle.rules();
  const auto bitAt = [&](int cell) { return 1U << puzzle.givens[cell] >> 1; };
  Marks marks;
  for (int cell = 0; cell < kClassic.cellCount(); ++cell) {
    unsigned digits = puzzle.marks ? (*puzzle.marks)[cell] : (1U << kClassic.size()) - 1;
    for (const int unit : rules->unitsOf(cell)) {
      for (const int peer : rules->cellsIn(unit)) digits &= ~bitAt(peer);
    }
    marks[cell] = puzzle.givens[cell] == kBlank ? digits : bitAt(cell);
  }
  return marks;
}

Grid filledCells(const Puzzle& puzzle) {
  Grid filled = puzzle.givens;
  if (!puzzle.marks) return filled;
  const std::shared_ptr<const Rules> rules = puzzle.rules();
  const Marks& marks = *puzzle.marks;
  for (int cell = 0; cell < kClassic.cellCount(); ++cell) {
    if (filled[cell] != kBlank || !std::has_single_bit(marks[cell])) continue;
    unsigned around = 0;
    for (const int unit : rules->unitsOf(cell)) {
      for (const int peer : rules->cellsIn(unit)) {
        if (peer != cell && !std::has_single_bit(marks[peer])) around |= marks[peer];
      }
    }
    if ((around & marks[cell]) == 0) filled[cell] = digitAt(std::countr_zero(marks[cell]));
  }
  return filled;
}

}  // namespace sudoku
