#pragma once

#include <string>
#include <string_view>

#include "cli/commands/command.h"

namespace sudoku {

// The help for one command, or for all if `command` is null.
std::string helpText(const Command* command, std::string_view optionsText);

}  // namespace sudoku
