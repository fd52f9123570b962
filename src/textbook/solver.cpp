// Backtracking search. Walk the cells in reading order and put the lowest number that fits in each
// blank. When nothing fits, an earlier choice was wrong: go back to the latest blank and try its
// next number.
#include <cerrno>

#include "console.h"  // reading and printing
#include "textbook.h"

using namespace textbook;

struct Search {
  bool isBlank[kMaxSize][kMaxSize];      // the cells that the search may change
  Position filled[kMaxSize * kMaxSize];  // a stack of the blanks filled so far, latest on top
  int depth;                             // how many are on the stack
};

// Remembers the blanks, since a filled blank looks just like a given.
void storePositions(const Board& board, Search& search) {
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      search.isBlank[row][column] = board.cell[row][column] == kBlank;
    }
  }
  search.depth = 0;
}

// Puts the next number that fits in the cell. Returns false, and clears it, if none is left.
bool placeNum(Board& board, Search& search, Position at) {
  if (!search.isBlank[at.row][at.column]) return true;

  // A cell that we came back to still holds the number that failed, so start above it.
  int& cell = board.cell[at.row][at.column];
  for (int number = cell + 1; number <= board.size; ++number) {
    // && stops at the first refusal, which is why checkRow is called most.
    if (checkRow(board, at.row, number) && checkColumn(board, at.column, number) &&
        checkSquare(board, at.row, at.column, number)) {
      cell = number;
      search.filled[search.depth++] = at;
      return true;
    }
  }
  cell = kBlank;
  return false;
}

// Moves `at` to the blank that was filled last. Returns false if there is no choice left to undo.
bool goBack(Search& search, Position& at) {
  if (search.depth == 0) return false;
  at = search.filled[--search.depth];
  return true;
}

bool solveSudoku(Board& board, const volatile std::sig_atomic_t& stop) {
  Search search;
  storePositions(board, search);

  Position at = {0, 0};
  while (at.row < board.size) {
    if (stop) return false;
    if (placeNum(board, search, at)) {
      if (++at.column == board.size) at = {at.row + 1, 0};
    } else if (!goBack(search, at)) {
      return false;
    }
  }
  return true;  // we walked off the last row, so every cell is filled
}

// Reads a 9x9 puzzle from a file, or asks for it row by row, and prints the answer. To profile it:
//   g++ -std=c++0x -pg solver.cpp checks.cpp checksolution.cpp -o a
//   ./a PUZZLE && gprof -q -b a > a.clg
int main(int argc, char** argv) {
  if (argc > 2) {
    std::fprintf(stderr, "usage: %s [PUZZLE-FILE]\n", argv[0]);
    return kUsage;
  }
  const char* name = argc == 2 ? argv[1] : "standard input";
  std::FILE* in = argc == 2 ? std::fopen(name, "r") : stdin;
  if (!in) {
    std::fprintf(stderr, "%s: %s\n", name, std::strerror(errno));
    return kBadInput;
  }
  Board puzzle = {kSize, 3, 3, {}};
  if (!readBoard(in, name, puzzle)) return kBadInput;

  Position a, b;
  if (findClash(puzzle, a, b)) {
    std::fprintf(stderr, "%s: no solution: r%dc%d and r%dc%d are both %d\n", name, a.row + 1,
                 a.column + 1, b.row + 1, b.column + 1, puzzle.cell[a.row][a.column]);
    return kNoSolution;
  }

  std::signal(SIGINT, onInterrupt);
  std::signal(SIGTERM, onInterrupt);
  Board answer = puzzle;
  if (!solveSudoku(answer, interrupted) || !checkSolution(puzzle, answer)) {
    std::fprintf(stderr, "%s: %s\n", name, interrupted ? "interrupted" : "no solution");
    return interrupted ? kInterrupted : kNoSolution;
  }
  printBoard(answer);
  return std::fflush(stdout) == 0 ? kAnswered : kBadInput;
}
