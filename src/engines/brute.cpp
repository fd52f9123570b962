#include "engines/brute.h"

#include <vector>

#include "engines/stop_flag.h"
#include "engines/textbook_board.h"
#include "grid/clash.h"

namespace sudoku {
namespace {

// The textbook search cannot go on after a solution. But each later solution first differs from
// `solution` at some blank, by a higher digit: those cases are puzzles of their own, and do not
// overlap. They are pushed so that the earliest in order ends up on top.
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

}  // namespace

Outcome solveBrute(const Grid& puzzle, Goal goal, const Stop& stop) {
  const StopFlag stopFlag(stop);
  Outcome outcome;
  std::vector<Grid> cases = {puzzle};
  while (!cases.empty()) {
    const Grid next = std::move(cases.back());
    cases.pop_back();
    const auto board = toBoard(next);
    if (solveSudoku(*board, stopFlag.flag())) {
      const Grid solution = toGrid(*board);
      if (outcome.record(solution, goal.limit)) break;
      pushLaterCases(next, solution, cases);
    } else if (stopFlag.flag()) {
      outcome.ending = stop.reason().value_or(Ending::kInterrupted);
      break;
    }
  }
  return outcome;
}

}  // namespace sudoku
