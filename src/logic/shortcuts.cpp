#include "logic/shortcuts.h"

#include "logic/techniques.h"

namespace sudoku::logic {
namespace {

// The cells where a digit has its only place in one of these units.
CellSet lonelyPlaces(CellSet places, const Board& board, int digit, int firstUnit) {
  Mask units = 0;
  for (int unit = firstUnit; unit < kUnits; ++unit) {
    units |= Mask{sizeOf(board.spots(unit)[digit]) == 1} << unit;
  }
  CellSet cells = 0;
  for (const int unit : Members(units)) cells |= kGeometry.cellsIn[unit];
  return cells & places;
}

void placeSingles(Board& board, Rating limit) {
  const int firstUnit = limit < kLineSingleRating ? kFirstBox : 0;
  for (CellSet before = 0; before != board.blanks();) {
    before = board.blanks();
    const CellSet naked = limit < kNakedSingleRating ? 0 : board.cellsWithOneCandidate();
    for (int digit = 0; digit < kSize; ++digit) {
      const CellSet places = board.places(digit);
      if (places == 0) continue;
      for (const int cell :
           Members((places & naked) | lonelyPlaces(places, board, digit, firstUnit))) {
        board.place(cell, digit);
      }
    }
  }
}

}  // namespace

void takeEasySteps(Board& board, Rating limit) {
  if (limit < kBoxSingleRating) return;
  do {
    placeSingles(board, limit);
  } while (limit >= kClaimingRating && !board.isFull() && removeAllLocked(board));
}

}  // namespace sudoku::logic
