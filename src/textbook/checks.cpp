// The three rules of Sudoku. Each scans a unit afresh on every call: simple, and the place where
// the profile finds most of the time.
#include "textbook.h"

using namespace textbook;

bool checkRow(const Board& board, int row, int number) {
  for (int column = 0; column < board.size; ++column) {
    if (board.cell[row][column] == number) return false;
  }
  return true;
}

bool checkColumn(const Board& board, int column, int number) {
  for (int row = 0; row < board.size; ++row) {
    if (board.cell[row][column] == number) return false;
  }
  return true;
}

bool checkSquare(const Board& board, int row, int column, int number) {
  const int top = row - row % board.squareHeight;
  const int left = column - column % board.squareWidth;
  for (int r = top; r < top + board.squareHeight; ++r) {
    for (int c = left; c < left + board.squareWidth; ++c) {
      if (board.cell[r][c] == number) return false;
    }
  }
  return true;
}
