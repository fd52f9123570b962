#include "engines/engine.h"

#include <array>

#include "engines/bitmask.h"
#include "engines/brute.h"
#include "engines/ordered/ordered.h"
#include "engines/sat/sat.h"
#include "engines/simd/simd.h"

namespace sudoku {
namespace {

constexpr std::array kEngines = {
    Engine{.name = "brute", .summary = "the textbook search", .solve = solveBrute},
    Engine{.name = "bitmask", .summary = "the same search on bit masks", .solve = solveBitmask},
    Engine{.name = "ordered",
           .summary = "digits in order, filtered by matching",
           .provesUniqueness = true,
           .solve = solveOrdered},
    Engine{.name = simd::kName,
           .summary = "hundreds of 9x9 searches at once",
           .classicOnly = true,
           .provesUniqueness = true,
           .solveBatch = solveSimd},
    Engine{.name = "sat",
           .summary = "clause learning, for hard large grids",
           .provesUniqueness = true,
           .knowsOrder = false,
           .solve = solveSat},
};

}  // namespace

std::span<const Engine> allEngines() {
  return kEngines;
}

const Engine* findEngine(std::string_view name) {
  const auto* found = std::ranges::find(kEngines, name, &Engine::name);
  return found == kEngines.end() ? nullptr : found;
}

}  // namespace sudoku
