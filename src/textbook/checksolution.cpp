// The judge of a finished grid. It calls none of the solver's checks, so that a mistake there
// cannot approve itself, and so that it adds nothing to their call counts.
#include "textbook.h"

using namespace textbook;

// Looks for a repeated number in a rectangle. Rows, columns and squares are all rectangles.
static bool findRepeat(const Board& board, Position corner, int height, int width, Position& first,
                       Position& second) {
  bool seen[kMaxSize + 1] = {};
  Position seenAt[kMaxSize + 1];
  for (int row = corner.row; row < corner.row + height; ++row) {
    for (int column = corner.column; column < corner.column + width; ++column) {
      const int number = board.cell[row][column];
      if (number == kBlank) continue;
      if (seen[number]) {
        first = seenAt[number];
        second = {row, column};
        return true;
      }
      seen[number] = true;
      seenAt[number] = {row, column};
    }
  }
  return false;
}

bool findClash(const Board& board, Position& first, Position& second) {
  const int squaresAcross = board.size / board.squareWidth;
  for (int i = 0; i < board.size; ++i) {
    const Position square = {i / squaresAcross * board.squareHeight,
                             i % squaresAcross * board.squareWidth};
    if (findRepeat(board, {i, 0}, 1, board.size, first, second) ||
        findRepeat(board, {0, i}, board.size, 1, first, second) ||
        findRepeat(board, square, board.squareHeight, board.squareWidth, first, second)) {
      return true;
    }
  }
  return false;
}

bool checkSolution(const Board& puzzle, const Board& answer) {
  for (int row = 0; row < puzzle.size; ++row) {
    for (int column = 0; column < puzzle.size; ++column) {
      const int given = puzzle.cell[row][column];
      const int number = answer.cell[row][column];
      if (number < 1 || number > puzzle.size) return false;
      if (given != kBlank && given != number) return false;
    }
  }
  Position first, second;
  return !findClash(answer, first, second);
}
