// The textbook Sudoku solver: try the digits in order, and go back when none fits.
// A unit is a row, a column or a square. A given is a cell that the puzzle fills in.
#pragma once

#include <csignal>

namespace textbook {

const int kMaxSize = 144;
const int kBlank = 0;

// Plain arrays, because without optimisation every use of a std::vector is a call that would
// crowd the profile.
struct Board {
  int size;          // cells in a unit: 9 for the usual puzzle
  int squareHeight;  // 3
  int squareWidth;   // 3
  int cell[kMaxSize][kMaxSize];
};

struct Position {
  int row;
  int column;
};

}  // namespace textbook

// The functions stand outside the namespace, so that gprof shows their bare names.

// solver.cpp: fills the blanks with the first solution in reading order. Returns false if there is
// none, or as soon as `stop` is set. The givens must not clash.
bool solveSudoku(textbook::Board& board, const volatile std::sig_atomic_t& stop);

// checks.cpp: true if `number` is not yet in that unit.
bool checkRow(const textbook::Board& board, int row, int number);
bool checkColumn(const textbook::Board& board, int column, int number);
bool checkSquare(const textbook::Board& board, int row, int column, int number);

// checksolution.cpp: true if two filled cells of one unit hold the same number, and which they are.
bool findClash(const textbook::Board& board, textbook::Position& first, textbook::Position& second);
// True if `answer` is full, keeps the givens of `puzzle` and has no clash.
bool checkSolution(const textbook::Board& puzzle, const textbook::Board& answer);
