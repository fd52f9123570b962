// Someone's answer to a puzzle, marked.
#pragma once

#include <set>

#include "core/solver.h"

namespace sudoku {

struct Marking {
  std::string_view verdict;  // correct, incomplete, wrong or unknown
  std::set<int> cells = {};  // the blank ones, or the wrong ones
  Outcome search = {};       // for the puzzle's own solution, if that was needed
};

// The entries that differ from a solution.
std::set<int> wrongCells(const Grid& answer, const Grid& solution);

// For a puzzle whose pencil marks leave it no solution.
struct WrongMarks {
  std::set<int> cells;
  bool areEntries = false;  // else marks that were rubbed out
  bool isSure = false;      // else any one of the cells may be the one
};
WrongMarks findWrongMarks(const Puzzle& puzzle, const Solver& solver);

// The only solution tells exactly which entries are wrong, even those that clash with nothing yet.
// Where there is none or several, those are wrong that break a rule or change a given.
Marking mark(const Puzzle& puzzle, const Grid& answer, const Solver& solver);

}  // namespace sudoku
