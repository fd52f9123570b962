#include "cli/prompt/prompt.h"

#include <fmt/core.h>

#include <cstdio>

#include "cli/batch/delivery.h"
#include "cli/messages.h"
#include "engines/solver.h"

namespace sudoku {
namespace {

// False if the input ends first.
bool askForRow(int row, Grid& puzzle) {
  while (true) {
    fmt::print(stderr, "Row {}: ", row + 1);
    std::string cells;
    for (int sign = 0; (sign = std::getchar()) != '\n';) {
      if (sign == EOF) return false;
      if (sign != ' ') cells += static_cast<char>(sign == '.' ? '0' : sign);
    }
    if (cells.size() == 9 && cells.find_first_not_of("0123456789") == std::string::npos) {
      std::ranges::transform(cells, &puzzle[9 * row], [](char sign) { return sign - '0'; });
      return true;
    }
    printMessage("a row is nine digits, with 0 or . for a blank");
  }
}

}  // namespace

ExitCode runPrompt(const Options& options) {
  Grid puzzle;
  for (int row = 0; row < puzzle.size(); ++row) {
    if (!askForRow(row, puzzle)) return ExitCode::kAnswered;
  }
  Delivery delivery(options);
  Reply reply;
  reply.format = options.format ? options.format : &defaultFormat(Layout::kGrid);
  const Outcome outcome = Solver(options.engine, options.limits).answer(puzzle);
  if (const ExitCode code = exitCodeFor(outcome.status()); code == ExitCode::kAnswered) {
    reply.add({&puzzle, &outcome.solution, outcome.status()});
  } else {
    reply.complain(describeFailure(puzzle, outcome, ""), code);
  }
  delivery.deliver(reply);
  return delivery.finish();
}

}  // namespace sudoku
