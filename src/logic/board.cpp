#include "logic/board.h"

#include "grid/marks.h"

namespace sudoku::logic {

Board::Board(const Grid& grid) {
  const std::span<const Digit> cells = grid.cells();
  std::array<Mask, kUnits> used{};  // the shift below turns a Digit into its bit, and kBlank into 0
  for (int cell = 0; cell < kCells; ++cell) {
    blanks_ |= CellSet{cells[cell] == kBlank} << cell;
    for (const int unit : kGeometry.unitsOf[cell]) used[unit] |= bit(cells[cell]) >> 1;
  }
  for (const int cell : Members(blanks_)) {
    const auto [row, column, box] = kGeometry.unitsOf[cell];
    const auto [inRow, inColumn, inBox] = kGeometry.spotsOf[cell];
    candidates_[cell] = kAllNine & ~(used[row] | used[column] | used[box]);
    for (const int digit : Members(candidates_[cell])) {
      places_[digit] |= cellBit(cell);
      spots_[row][digit] |= bit(inRow);
      spots_[column][digit] |= bit(inColumn);
      spots_[box][digit] |= bit(inBox);
    }
  }
}

Board::Board(const Grid& grid, const Marks& marks) : Board(grid) {
  for (const int cell : Members(blanks_)) {
    for (const int digit : Members(candidates_[cell] & ~Mask{marks[cell]})) remove(cell, digit);
  }
}

Board::Board(const Puzzle& puzzle)
    : Board(puzzle.marks ? Board(filledCells(puzzle), *puzzle.marks) : Board(puzzle.givens)) {}

NineMasks Board::candidatesIn(int unit) const {
  NineMasks masks;
  for (int spot = 0; spot < kSize; ++spot) masks[spot] = candidates_[kGeometry.cellAt[unit][spot]];
  return masks;
}

Board::Crowding Board::crowding() const {
  CellSet once = 0;
  CellSet twice = 0;
  CellSet more = 0;
  for (const CellSet places : places_) {
    more |= twice & places;
    twice |= once & places;
    once |= places;
  }
  return {twice, more};
}

CellSet Board::cellsWithTwoCandidates() const {
  const auto [twice, more] = crowding();
  return twice & ~more;
}

void Board::place(int cell, int digit) {
  blanks_ &= ~cellBit(cell);
  for (const int other : Members(candidates_[cell])) remove(cell, other);
  for (const int peer : Members(places_[digit] & kGeometry.peers[cell])) remove(peer, digit);
}

}  // namespace sudoku::logic
