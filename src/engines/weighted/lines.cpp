// The constraints other than units and sums of groups. Each is exact once its cells are solved.
#include <algorithm>

#include "engines/weighted/propagator.h"

namespace sudoku::weighted {
namespace {

int lowestOf(unsigned digits) {
  return __builtin_ctz(digits) + 1;
}
int highestOf(unsigned digits) {
  return 32 - __builtin_clz(digits);
}

// The digits from `least` to `most`, which may lie outside the grid's.
Mask digitsFrom(int least, int most) {
  least = std::max(least, 1);
  most = std::min(most, kMaxSizeWithConstraints);
  return least > most ? 0 : (1U << most) - (1U << (least - 1));
}

}  // namespace

bool Propagator::applyLinks(int cell) {
  const unsigned digits = cells_[cell];
  return std::ranges::all_of(model_.links[cell], [&](const Link& link) {
    const Partners& partners = model_.partners[link.partners];
    return narrow(link.other, partners.ofLowByte[digits & 255] | partners.ofHighByte[digits >> 8]);
  });
}

// By bounds alone: each term may take up no more than the room that the others leave.
bool Propagator::applyLinear(const Constraint& constraint) {
  int above = constraint.sum;   // the least that the terms make
  int below = -constraint.sum;  // the most
  for (const auto& [cell, weight] : constraint.terms) {
    const auto [least, most] =
        std::minmax({weight * lowestOf(cells_[cell]), weight * highestOf(cells_[cell])});
    above -= least;
    below += most;
  }
  if (above < 0 || below < 0) return false;
  return std::ranges::all_of(constraint.terms, [&](const Term& term) {
    const int rise = (term.weight > 0 ? above : below) / std::abs(term.weight);
    const int fall = (term.weight > 0 ? below : above) / std::abs(term.weight);
    const unsigned digits = cells_[term.cell];
    return narrow(term.cell, digitsFrom(highestOf(digits) - fall, lowestOf(digits) + rise));
  });
}

// Its terms are the digits' indexes, and how often each must occur.
bool Propagator::applyContains(const Constraint& constraint) {
  const Group& group = constraint.groups[0];
  OpenGroup open;
  gather(group, open);
  int missing = 0;
  unsigned needed = 0;
  for (const auto& [index, times] : constraint.terms) {
    const Mask digit = 1U << index;
    int placed = 0;
    int places = 0;
    for (const int cell : group.cells) {
      placed += cells_[cell] == digit ? 1 : 0;
      places += (cells_[cell] & digit) != 0 ? 1 : 0;
    }
    if (places < times) return false;
    missing += std::max(times - placed, 0);
    needed |= placed < times ? digit : 0;
  }
  if (missing > open.count) return false;
  for (int i = 0; i < open.count && missing == open.count; ++i) {
    if (!narrow(open.cells[i], needed)) return false;
  }
  for (; needed != 0; needed &= needed - 1) {
    if (!confine(open, false, needed & -needed)) return false;
  }
  return true;
}

// Tries each two places for the crusts, and each set of digits for the filling between them.
bool Propagator::applySandwich(const Constraint& constraint) {
  const CellList& line = constraint.groups[0].cells;
  const int size = model_.size;
  const unsigned highest = 1U << (size - 1);
  const unsigned others = model_.allDigits & ~highest & ~1U;
  std::array<Mask, kMaxSizeWithConstraints> own;
  std::array<Mask, kMaxSizeWithConstraints> kept = {};
  for (int at = 0; at < size; ++at) own[at] = cells_[line[at]];
  for (int first = 0; first < size; ++first) {
    for (int last = first + 1; last < size; ++last) {
      const unsigned rising = (own[first] & 1) != 0 ? own[last] & highest : 0;
      const unsigned falling = (own[last] & 1) != 0 ? own[first] & highest : 0;
      if ((rising | falling) == 0) continue;
      // An empty filling is the set 0, which also fills up the last vector of the other sets.
      Masks inside = {};
      Masks outside = {};
      Masks fitting = {};
      for (const Masks filling : model_.combinations(last - first - 1, constraint.sum)) {
        const Masks rest = static_cast<Mask>(others) & ~filling;
        Masks faults = filling & static_cast<Mask>(~others);
        Masks missing = filling | rest;
        for (int at = 0; at < size; ++at) {
          if (at == first || at == last) continue;
          const Masks digits = (at > first && at < last ? filling : rest) & own[at];
          faults |= reinterpret_cast<Masks>(digits == 0);
          missing &= ~digits;
        }
        const auto fits = reinterpret_cast<Masks>((faults | missing) == 0);
        inside |= fits & filling;
        outside |= fits & rest;
        fitting |= fits;
      }
      if (unionOf(fitting) == 0) continue;
      const std::array<Mask, 2> digits = {unionOf(outside), unionOf(inside)};
      for (int at = 0; at < size; ++at)
        kept[at] |= at == first || at == last ? 0 : digits[at > first && at < last];
      kept[first] |= falling | (rising != 0 ? 1 : 0);
      kept[last] |= rising | (falling != 0 ? 1 : 0);
    }
  }
  for (int at = 0; at < size; ++at) {
    if (!narrow(line[at], kept[at])) return false;
  }
  return true;
}

// The first group is the ends. `sum` is how many of the inner cells must all differ.
bool Propagator::applyBetween(const Constraint& constraint) {
  const CellList& ends = constraint.groups[0].cells;
  int ceiling = model_.size;  // the lower end is below this, and the higher above the floor
  int floor = 1;
  for (const int cell : constraint.groups[1].cells) {
    ceiling = std::min(ceiling, highestOf(cells_[cell]));
    floor = std::max(floor, lowestOf(cells_[cell]));
  }
  std::array<Mask, 2> kept = {};
  Mask inner = 0;
  for (const int low : {0, 1}) {
    const unsigned lows = cells_[ends[low]] & digitsFrom(1, ceiling - 1);
    const unsigned highs = cells_[ends[1 - low]] & digitsFrom(floor + 1, model_.size);
    if (lows == 0 || highs == 0 || highestOf(highs) - lowestOf(lows) <= constraint.sum) continue;
    kept[low] |= lows & digitsFrom(1, highestOf(highs) - constraint.sum - 1);
    kept[1 - low] |= highs & digitsFrom(lowestOf(lows) + constraint.sum + 1, model_.size);
    inner |= digitsFrom(lowestOf(lows) + 1, highestOf(highs) - 1);
  }
  return narrow(ends[0], kept[0]) && narrow(ends[1], kept[1]) &&
         std::ranges::all_of(constraint.groups[1].cells,
                             [&](int cell) { return narrow(cell, inner); });
}

}  // namespace sudoku::weighted
