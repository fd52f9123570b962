#include "engines/engine.h"

#include <array>

#include "engines/bitmask.h"
#include "engines/brute.h"
#include "engines/ordered/ordered.h"
#include "engines/sat/sat.h"
#include "engines/simd/simd.h"
#include "engines/single/single.h"
#include "engines/weighted/weighted.h"

namespace sudoku {
namespace {

constexpr std::array kEngines = {
    Engine{.name = "brute",
           .summary = "the textbook search; threads share a lone puzzle",
           .countsEffort = false,
           .walksTextbookTree = true,
           .solve = solveBrute},
    Engine{.name = "bitmask",
           .summary = "the same search on bit masks, shared likewise",
           .walksTextbookTree = true,
           .solve = solveBitmask},
    Engine{.name = "ordered",
           .summary = "digits in order, filtered by matching",
           .scope = {.marks = true, .otherUnits = true},
           .provesUniqueness = true,
           .listsAll = true,
           .solve = solveOrdered},
    Engine{.name = single::kName,
           .summary = "one 9x9 at a time, in nine vectors",
           .scope = {.otherShapes = false, .marks = true},
           .provesUniqueness = true,
           .solveBatch = solveSingle},
    Engine{.name = simd::kName,
           .summary = "hundreds of 9x9 searches at once",
           .scope = {.otherShapes = false},
           .provesUniqueness = true,
           .solveBatch = solveSimd},
    Engine{.name = "sat",
           .summary = "clause learning, for hard large grids",
           .scope = {.marks = true, .otherUnits = true},
           .provesUniqueness = true,
           .knowsOrder = false,
           .solve = solveSat},
    Engine{.name = "weighted",
           .summary = "guesses where conflicts were, for variants up to 16x16",
           .scope =
               {.largestSize = kMaxSizeWithCages, .marks = true, .otherUnits = true, .cages = true},
           .provesUniqueness = true,
           .listsAll = true,
           .solve = solveWeighted},
};

}  // namespace

Engine::Lack Engine::lackFor(const Puzzle& puzzle) const {
  if (puzzle.hasCages() && !scope.cages) return Lack::kCages;
  if (!puzzle.hasClassicRules() && !scope.otherUnits) return Lack::kOtherUnits;
  if (puzzle.marks && !scope.marks) return Lack::kMarks;
  if (puzzle.shape() != kClassic && !scope.otherShapes) return Lack::kOtherShapes;
  return puzzle.givens.size() > scope.largestSize ? Lack::kSize : Lack::kNothing;
}

std::span<const Engine> allEngines() {
  return kEngines;
}

}  // namespace sudoku
