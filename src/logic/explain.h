#pragma once

#include <vector>

#include "logic/step.h"

namespace sudoku::logic {

enum class Until : uint8_t { kNextPlacement, kFull };

// The steps that a person would take, always the easiest there is. The puzzle is 9x9, and
// `solution` is its only one; nothing but a guess reads that.
std::vector<Step> explain(const Grid& puzzle, const Grid& solution, Until until = Until::kFull);

}  // namespace sudoku::logic
