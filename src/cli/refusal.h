#pragma once

#include <optional>
#include <string>

#include "cli/options.h"

namespace sudoku {

// Whether the command and the chosen engine can take this puzzle.
bool accepts(const Options& options, const Puzzle& puzzle);

// Why they cannot, or nothing if they can.
std::optional<std::string> refusalOf(const Options& options, const Puzzle& puzzle);

}  // namespace sudoku
