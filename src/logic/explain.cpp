#include "logic/explain.h"

#include "logic/techniques.h"

namespace sudoku::logic {

std::vector<Step> explain(const Grid& puzzle, const Grid& solution, Until until) {
  std::vector<Step> steps;
  for (Board board(puzzle); !board.isFull();) {
    std::optional<Step> step = easiestStep(board);
    steps.push_back(step ? std::move(*step) : guess(board, solution));
    steps.back().applyTo(board);
    if (until == Until::kNextPlacement && steps.back().placement) break;
  }
  return steps;
}

}  // namespace sudoku::logic
