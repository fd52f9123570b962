#pragma once

#include <string>

#include "cli/commands/command.h"

namespace sudoku {

// The help for one command, or for all if `command` is null.
std::string helpText(const Command* command);

}  // namespace sudoku
