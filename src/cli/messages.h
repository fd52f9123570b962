// What we say on standard error.
#pragma once

#include <string>
#include <string_view>

#include "base/text.h"
#include "grid/clash.h"
#include "grid/outcome.h"
#include "grid/puzzle.h"

namespace sudoku {

// "sudoku: TEXT" and a newline.
std::string messageLine(std::string_view text);
void printMessage(std::string_view text);

// As it is. If standard error fails there is nobody left to tell.
void writeToStandardError(std::string_view text);

// "r1c1 and r1c2 are both 5, in row 1".
std::string describeClash(const Puzzle& puzzle, const Clash& clash, std::string_view symbols);

// Why a search ended without a solution.
std::string describeFailure(const Puzzle& puzzle, const Outcome& outcome, std::string_view symbols);

// "1 puzzle", "2 puzzles".
std::string counted(uint64_t count, std::string_view one, std::string_view many);

// Empty unless cages cover the grid, and their sums cannot all be right.
std::string describeCageTotal(const Puzzle& puzzle);

}  // namespace sudoku
