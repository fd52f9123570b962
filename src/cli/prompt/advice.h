// What the prompt says about a grid: its clashes, its likely slips, and hints.
#pragma once

#include <string>
#include <vector>

#include "cli/prompt/screen.h"
#include "engines/stop.h"

namespace sudoku::prompt {

// The cells, givens or entries, that clash with another.
std::vector<int> clashingCells(const Sheet& sheet);

// Names the clashes that were not in the `earlier` position.
void reportClashes(const Sheet& sheet, const Grid& earlier, const Screen& screen);

void adviseOnNoSolution(const Sheet& sheet, const Limits& limits, const Screen& screen);
void adviseOnSeveral(const Sheet& sheet, const Grid& solution, const Limits& limits,
                     const Screen& screen);

// Points out wrong entries if there are any. Otherwise explains the next step, and takes it.
void giveHint(Sheet& sheet, const Grid& solution, const Screen& screen);

}  // namespace sudoku::prompt
