#include "logic/hint.h"

#include "engines/solver.h"
#include "logic/explain.h"
#include "logic/words.h"

namespace sudoku {

std::vector<std::string> hintSentences(const Grid& grid) {
  const Grid solution = Solver().run(grid, Goal::any()).solution;
  std::vector<std::string> sentences;
  for (const logic::Step& step : logic::explain(grid, solution, logic::Until::kNextPlacement)) {
    sentences.push_back(logic::Words().sentence(step));
  }
  return sentences;
}

}  // namespace sudoku
