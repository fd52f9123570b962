#pragma once

#include <string>
#include <vector>

#include "cli/prompt/responder.h"
#include "cli/prompt/typing.h"

namespace sudoku::prompt {

// The sheet and its history: takes rows, puzzles and commands, and answers once a grid is whole.
class Session {
 public:
  Session(const Options& options, Sheet blank);

  const Screen& screen() const { return screen_; }
  const Sheet& sheet() const { return sheet_; }

  // The sheet that the next row goes to: after an answer, a new one.
  const Sheet& sheetForRows() const { return sheet_.stage == Stage::kAnswered ? blank_ : sheet_; }

  std::string question() const;

  // An empty row keeps its place, to be asked for again.
  void takeRows(const std::vector<std::vector<Digit>>& rows);
  void takeRow(const std::vector<Digit>& row);
  void takePuzzle(const Record& record);
  // Adds to the puzzle's rules. A clue with the rule and the cells of an earlier one takes its
  // place.
  void takeRules(const Variant& more);
  void obey(const std::vector<Instruction>& instructions);

  bool hasQuit() const { return hasQuit_; }
  ExitCode finish();

 private:
  void beginChange();
  void putRow(int row, const std::vector<Digit>& digits);
  void set(const std::vector<Instruction>& instructions);
  std::string trySetting(const Instruction& instruction);
  void show() const;
  void undo();
  void clear();
  void hint();
  void answer();

  void review(const Grid& earlier);
  void leaveRowsBlank();

  const Options& options_;
  const Screen screen_;
  Responder responder_;
  const Sheet blank_;
  Sheet sheet_;
  std::vector<Sheet> history_;
  bool hasQuit_ = false;
};

}  // namespace sudoku::prompt
