// The engine for one 9x9 at a time. Its whole state is nine vectors, which board.h draws, and it
// allocates nothing.
#pragma once

#include <span>

#include "engines/vector/targets.h"

namespace sudoku {
namespace single {

constexpr std::string_view kName = "single";

void solveOn(const Target& target, std::span<const Job> jobs, Goal goal, const Limits& limits);

}  // namespace single

// Some jobs may end as kStalled, since sparse grids can defeat any fixed rule for branching.
void solveSingle(std::span<const Job> jobs, Goal goal, const Limits& limits);

}  // namespace sudoku
