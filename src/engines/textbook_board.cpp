#include "engines/textbook_board.h"

namespace sudoku {

static_assert(kMaxSize <= textbook::kMaxSize);

std::unique_ptr<textbook::Board> toBoard(const Grid& grid) {
  const Shape shape = grid.shape();
  // Not zeroed: a 9x9 uses a small corner of the board.
  auto board = std::make_unique_for_overwrite<textbook::Board>();
  board->size = shape.size();
  board->squareHeight = shape.boxRows();
  board->squareWidth = shape.boxColumns();
  for (int row = 0; row < shape.size(); ++row) {
    std::copy_n(&grid.cells()[shape.cellAt(row, 0)], shape.size(), board->cell[row]);
  }
  return board;
}

Grid toGrid(const textbook::Board& board) {
  const Shape shape(board.squareHeight, board.squareWidth);
  Grid grid(shape);
  for (int row = 0; row < shape.size(); ++row) {
    std::copy_n(board.cell[row], shape.size(), &grid[shape.cellAt(row, 0)]);
  }
  return grid;
}

bool isSolutionOf(const Grid& givens, const Grid& answer) {
  return givens.shape() == answer.shape() && checkSolution(*toBoard(givens), *toBoard(answer));
}

}  // namespace sudoku
