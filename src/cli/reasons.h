// What is wrong with a puzzle, or needless in it, in sentences: for check --why and the prompt.
#pragma once

#include <string>
#include <vector>

#include "core/repair.h"

namespace sudoku {

// `outcome` is that of a search that counted to two and kept a solution.
std::vector<std::string> reasonsFor(const Puzzle& puzzle, const Outcome& outcome,
                                    std::string_view symbols, const Limits& limits);

// A line for each clue, with its best repairs, in their order.
std::vector<std::string> describeClueRepairs(const Puzzle& puzzle,
                                             const std::vector<ClueRepair>& repairs);

}  // namespace sudoku
