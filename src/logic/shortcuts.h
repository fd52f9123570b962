#pragma once

#include "logic/step.h"

namespace sudoku::logic {

// Takes singles, pointing and claiming in bulk, as far as they are rated no higher than `limit`.
// Such a step never spoils another, so their order does not change where a harder one is needed.
void takeEasySteps(Board& board, Rating limit);

}  // namespace sudoku::logic
