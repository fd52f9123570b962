// The rules that a record does not state itself: those of --variant, and those that its label
// names. A label is weak evidence, since "Killer" is also a level of difficulty.
#pragma once

#include <span>

#include "core/solver.h"
#include "io/record.h"

namespace sudoku {

// A labelled puzzle with exactly one solution stays as it is, since no rule that is added can give
// it another. The others get the label's rules, or become failures if we do not have those.
void settleRules(std::span<Record> records, const Variant& asked, const Limits& limits);

}  // namespace sudoku
