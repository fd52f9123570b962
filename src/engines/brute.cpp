#include "engines/brute.h"

#include <vector>

#include "engines/later_cases.h"
#include "engines/stop_flag.h"
#include "engines/textbook_board.h"

namespace sudoku {

// The textbook search cannot go on after a solution, so it counts by cases.
Outcome solveBrute(const Puzzle& puzzle, Goal goal, const Stop& stop) {
  const StopFlag stopFlag(stop);
  Outcome outcome;
  std::vector<Grid> cases = {puzzle.givens};
  while (!cases.empty()) {
    const Grid next = std::move(cases.back());
    cases.pop_back();
    const auto board = toBoard(next);
    if (solveSudoku(*board, stopFlag.flag())) {
      const Grid solution = toGrid(*board);
      if (outcome.record(solution, goal.limit)) break;
      pushLaterCases(next, solution, cases);
    } else if (isRaised(stopFlag.flag())) {
      outcome.ending = stop.reason().value_or(Ending::kInterrupted);
      break;
    }
  }
  return outcome;
}

}  // namespace sudoku
