#include "cli/prompt/responder.h"

#include "base/formatted.h"
#include "cli/batch/progress.h"
#include "cli/batch/search.h"
#include "cli/interrupt.h"
#include "cli/prompt/advice.h"
#include "io/io_error.h"

namespace sudoku::prompt {

Outcome Responder::solve(const Sheet& sheet, Tally& tally) const {
  const Progress progress(!options_.quiet);
  const Puzzle puzzle = sheet.puzzle();
  // A hint needs the proof that there is one solution, which not every engine gives.
  if (sheet.wantsHints) return Solver(nullptr, options_.limits).run(puzzle, Goal::prove());
  Outcome outcome;
  const Job job = {&puzzle, &outcome};
  search(options_, Solver(options_.engine, options_.limits, options_.threads), options_.goal(),
         {&job, 1}, tally);
  return outcome;
}

void Responder::respond(Sheet& sheet) {
  Tally tally;
  const Outcome outcome = solve(sheet, tally);
  if (interrupted()) return;
  const Status status = outcome.status();
  sheet.verdict = exitCodeFor(status);
  sheet.stage = Stage::kStuck;
  if (status == Status::kUnknown) {
    screen_.say(formatted("The answer is {}.", describeFailure(sheet.puzzle(), outcome, "")));
    screen_.note("save FILE keeps the puzzle for a longer run, and clear starts another.");
  } else if (status == Status::kNone) {
    adviseOnNoSolution(sheet, options_.limits, screen_);
    screen_.note("Fix a cell with r3c5=7 or a row with r3=ROW, or type clear to start again.");
  } else if (!sheet.wantsHints || sheet.position() == outcome.solution) {
    giveAnswer(sheet, outcome);
  } else if (status == Status::kUnique) {
    sheet.stage = Stage::kPlaying;
    giveHint(sheet, outcome.solution, screen_);
    screen_.note("Fill in a cell with r3c5=7, take another hint, or type answer.");
  } else {
    adviseOnSeveral(sheet,
                    Solver(nullptr, options_.limits).run(sheet.puzzle(), Goal::any()).solution,
                    options_.limits, screen_);
    screen_.say("This puzzle has several solutions, so there is no sure hint.");
    screen_.note("Add a missing given with r3c5=7, or type answer to see one solution.");
  }
  if (tally.searches > 0 && !options_.wantsJson()) screen_.say(tally.describeCost(options_.repeat));
}

void Responder::giveAnswer(Sheet& sheet, const Outcome& outcome) {
  const bool hasSeveral = outcome.status() == Status::kMultiple;
  if (hasSeveral && !options_.quiet) {
    adviseOnSeveral(sheet, outcome.solution, options_.limits, screen_);
  }
  sheet.stage = Stage::kAnswered;
  sheet.wasProper = !hasSeveral;
  try {
    answers_.add(sheet, outcome, screen_);
  } catch (const IoError& error) {
    writeFailed_ = true;  // the puzzle can still be saved elsewhere
    printMessage(error.what());
  }
  if (hasSeveral) {
    screen_.note("This puzzle has several solutions; this is the first in order.");
    screen_.note("Add a missing given with r3c5=7, type another puzzle, or quit.");
    return;
  }
  screen_.note(outcome.status() == Status::kUnique
                   ? "The solution is unique."
                   : "This is a solution; the search did not look for others.");
  screen_.note("Type another puzzle, or quit.");
}

ExitCode Responder::finish(const Sheet& sheet) {
  answers_.finish();
  return writeFailed_ ? ExitCode::kBadInputOrOutput : sheet.verdict;
}

}  // namespace sudoku::prompt
