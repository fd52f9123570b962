// Puzzles with a set number of givens.
#pragma once

#include <functional>
#include <span>

#include "generate/random.h"
#include "generate/symmetry.h"
#include "grid/grid.h"

namespace sudoku {

// The number of cells that some of the orbits make up which is nearest to `wanted`; on a tie, the
// higher.
int nearestCount(std::span<const Orbit> orbits, int wanted);

// The orbits' indexes, shuffled.
std::vector<int> randomOrder(std::span<const Orbit> orbits, Random& random);

// A random order in which the smaller orbits come last, to make up an exact number.
std::vector<int> largerFirst(std::span<const Orbit> orbits, Random& random);

// Puts orbits of the solution back until there are `count` givens, each only if the puzzle then
// still `suits`. False if it cannot be done.
bool addGivens(Grid& givens, const Grid& solution, std::span<const Orbit> orbits, int count,
               Random& random, const std::function<bool(const Grid&)>& suits);

}  // namespace sudoku
