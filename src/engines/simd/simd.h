// The bit-sliced engine for 9x9: each bit of a vector belongs to another search.
// docs/performance.md has the picture. kernel.h divides the scalar half from the vector half.
#pragma once

#include <span>
#include <string_view>

#include "engines/vector/targets.h"

namespace sudoku {
namespace simd {

constexpr std::string_view kName = "simd";

void solveOn(const Target& target, std::span<const Job> jobs, Goal goal, const Limits& limits);

}  // namespace simd

// Some jobs may end as kStalled, since sparse grids can defeat any fixed rule for branching.
void solveSimd(std::span<const Job> jobs, Goal goal, const Limits& limits);

}  // namespace sudoku
