#pragma once

#include "cli/exit_code.h"
#include "cli/options.h"

namespace sudoku {

// Asks for a grid on the terminal, row by row, and answers it.
ExitCode runPrompt(const Options& options);

}  // namespace sudoku
