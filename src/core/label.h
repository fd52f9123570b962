// A title's word for a variant is weak evidence: "Killer" is also a level of difficulty.
#pragma once

#include <span>

#include "core/solver.h"
#include "io/record.h"

namespace sudoku {

// A labelled puzzle with exactly one plain solution stays as it is, since no rule that is added can
// give it another. The other labelled ones become failures.
void weighLabels(std::span<Record> records, const Limits& limits);

}  // namespace sudoku
