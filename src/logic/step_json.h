#pragma once

#include <span>
#include <string>

#include "logic/words.h"

namespace sudoku::logic {

// An array with an object for each step. docs/logic.md lists the members.
std::string stepsJson(std::span<const Step> steps, const Words& words);

}  // namespace sudoku::logic
