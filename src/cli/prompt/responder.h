#pragma once

#include "cli/batch/reply.h"
#include "cli/prompt/files.h"

namespace sudoku::prompt {

// Solves a sheet that has all its rows, tells the user how it stands, and sets its stage.
class Responder {
 public:
  Responder(const Options& options, const Screen& screen)
      : options_(options), screen_(screen), answers_(options) {}

  // Gives the answer, or a hint if the sheet wants one, or advice if there is neither.
  void respond(Sheet& sheet);

  ExitCode finish(const Sheet& sheet);

 private:
  Outcome solve(const Sheet& sheet, Tally& tally) const;
  void giveAnswer(Sheet& sheet, const Outcome& outcome);

  const Options& options_;
  const Screen& screen_;
  Answers answers_;
  bool writeFailed_ = false;
};

}  // namespace sudoku::prompt
