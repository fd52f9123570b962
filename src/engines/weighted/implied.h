// Constraints that the rules imply. They change no answer, but rule much out before a guess would.
#pragma once

#include "engines/weighted/model.h"

namespace sudoku::weighted {

// Adds the cells to a sum, in as few groups as it finds. False if they are more than it can have.
bool splitIntoGroups(Bits cells, bool isSubtracted, std::span<const Bits> peers,
                     Constraint& constraint);

// The rules' own, and those that windows imply.
std::vector<Bits> allUnits(const Rules& rules);

// Some rows hold each digit as often as that many regions do. So the cells of the rows that stick
// out of the regions hold the same digits as the cells of the regions that stick out of the rows.
void addLeftovers(const Rules& rules, std::span<const Bits> units,
                  std::vector<Constraint>& constraints);

// Some units have a known sum, and so have the cages that nearly cover them. The difference is the
// sum of the cells that the cages leave out, less that of the cells which they have too many.
void addImpliedSums(std::span<const Cage> cages, int size, std::span<const Bits> units,
                    std::span<const Bits> peers, std::vector<Constraint>& constraints);

}  // namespace sudoku::weighted
