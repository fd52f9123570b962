// The counting argument behind naked and hidden subsets and fish.
#pragma once

#include "logic/board.h"

namespace sudoku::logic {

template <int kLeft>
bool extendSubset(const NineMasks& sets, int size, Mask open, Mask chosen, Mask covered,
                  const auto& accept) {
  if constexpr (kLeft == 0) {
    return sizeOf(covered) == size && accept(chosen, covered);
  } else {
    for (; sizeOf(open) >= kLeft; open = withoutLowest(open)) {
      const int next = lowest(open);
      const Mask wider = covered | sets[next];
      if (sizeOf(wider) <= size && extendSubset<kLeft - 1>(sets, size, withoutLowest(open),
                                                           chosen | bit(next), wider, accept)) {
        return true;
      }
    }
    return false;
  }
}

// Offers accept(chosen, covered) each choice of kCount sets that have only `size` members between
// them, until it returns true. Sets of fewer than two members are passed over, and so is the
// choice of all the others, which rules nothing out.
template <int kCount>
bool findSubset(const NineMasks& sets, const auto& accept, int size = kCount) {
  Mask open = 0;
  Mask all = 0;
  for (int i = 0; i < kSize; ++i) {
    open |= Mask{static_cast<unsigned>(sizeOf(sets[i]) - 2) <= static_cast<unsigned>(size - 2)}
            << i;
    all |= sets[i];
  }
  return sizeOf(all) > size && extendSubset<kCount>(sets, size, open, 0, 0, accept);
}

}  // namespace sudoku::logic
