#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "cli/exit_code.h"
#include "grid/marks.h"

namespace sudoku::prompt {

enum class Stage : uint8_t {
  kTyping,    // rows are missing
  kStuck,     // all rows are in, but there is no answer
  kPlaying,   // there is one solution, held back while the user takes hints
  kAnswered,  // the next row starts another puzzle
};

// The puzzle at the prompt. It is a plain value, so undo is a stack of copies.
struct Sheet {
  explicit Sheet(Shape shape, std::string symbols = "")
      : givens(shape), entries(shape), symbols(std::move(symbols)), hasRow(shape.size()) {}

  Grid givens;
  Grid entries;  // what the user has worked out since
  std::shared_ptr<const Rules> ownRules;
  std::shared_ptr<const Marks> marks;            // those of a pasted puzzle
  std::shared_ptr<const Marks> marksAfterHints;  // null until a hint has removed one
  std::string symbols;
  std::vector<bool> hasRow;
  std::optional<int> lastRow;  // the one typed most recently
  Stage stage = Stage::kTyping;
  bool wantsHints = false;
  bool wasProper = false;  // its answer was not one of several
  ExitCode verdict = ExitCode::kAnswered;
  std::string savedAs;

  bool operator==(const Sheet&) const = default;

  Puzzle puzzle() const {
    Puzzle puzzle(givens, ownRules);
    puzzle.marks = marks;
    return puzzle;
  }
  int rowCount() const { return static_cast<int>(std::ranges::count(hasRow, true)); }
  int missingRows() const { return givens.size() - rowCount(); }
  int nextRow() const {
    return static_cast<int>(std::ranges::find(hasRow, false) - hasRow.begin());
  }

  // A pasted cell's marks would otherwise outlive the digit that was typed over them.
  void setGiven(int cell, Digit digit) {
    if (marks && (digit == kBlank || digit != givens[cell])) marks = withMarksBack(puzzle(), cell);
    givens[cell] = digit;
  }

  // What has been worked out holds only for the givens as they were.
  void forgetProgress() {
    entries = Grid(givens.shape());
    marksAfterHints.reset();
  }

  // The puzzle as it stands, with the entries among its givens.
  Puzzle progress() const {
    Puzzle now(position(), ownRules);
    now.marks = marksAfterHints ? marksAfterHints : marks;
    return now;
  }

  // The givens and the entries together.
  Grid position() const {
    Grid both = givens;
    for (int cell = 0; cell < both.cellCount(); ++cell) {
      if (both[cell] == kBlank) both[cell] = entries[cell];
    }
    return both;
  }
};

}  // namespace sudoku::prompt
