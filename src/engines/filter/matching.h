// Regin's all-different filter. The places of a unit must take its digits one each, which is a
// perfect matching; a candidate that is in no perfect matching is in no solution.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>

#include "grid/shape.h"

namespace sudoku {

// One unit's matching, kept between calls because a removal seldom breaks it. `candidatesAt` gives
// the Set of a place. Digits are known here only by their indexes.
template <class Set>
class Matching {
 public:
  Matching() { std::iota(placeOf_.begin(), placeOf_.end(), 0); }

  // Makes the matching use only candidates again. False if no perfect matching is left.
  bool repair(int size, const auto& candidatesAt) {
    Set unmatched;
    for (int digit = 0; digit < size; ++digit) {
      if (!candidatesAt(placeOf_[digit]).contains(digit)) unmatched.insert(digit);
    }
    while (!unmatched.empty()) {
      if (!augment(unmatched, candidatesAt)) return false;
    }
    return true;
  }

  // Draw an arrow from each digit to the other candidates of its place. A candidate is in some
  // perfect matching just if its arrow is on a cycle, that is, inside one strong component.
  // Calls drop(place, digits) with those that are not.
  void dropUnmatchable(int size, const auto& candidatesAt, const auto& drop) const {
    Arrows arrows;
    Set remaining;
    for (int digit = 0; digit < size; ++digit) {
      arrows[digit] = candidatesAt(placeOf_[digit]);
      if (!(arrows[digit] - Set::only(digit)).empty()) remaining.insert(digit);
    }
    while (!remaining.empty()) {
      const Set component = componentOf(remaining.lowest(), remaining, arrows);
      remaining -= component;
      for (Set members = component; !members.empty();) {
        const int digit = members.takeLowest();
        const Set outside = arrows[digit] - component;
        if (!outside.empty()) drop(placeOf_[digit], outside);
      }
    }
  }

 private:
  static constexpr int kPlaces = Set::kCapacity < kMaxSize ? Set::kCapacity : kMaxSize;
  using Arrows = std::array<Set, kPlaces>;

  // Searches breadth first for a chain of swaps that gives the place of one unmatched digit a
  // candidate. placeOf_ stays a permutation throughout, even after a failure.
  bool augment(Set& unmatched, const auto& candidatesAt) {
    std::array<uint8_t, kPlaces> reachedFrom;
    std::array<uint8_t, kPlaces + 1> queue;
    const int start = unmatched.lowest();
    Set seen;
    queue[0] = static_cast<uint8_t>(start);
    for (int head = 0, tail = 1; head < tail; ++head) {
      const int from = queue[head];
      Set fresh = candidatesAt(placeOf_[from]) - seen;
      if (const Set free = fresh & unmatched; !free.empty()) {
        const int end = free.lowest();
        const uint8_t displaced = placeOf_[end];
        const uint8_t startPlace = placeOf_[start];
        int digit = end;
        for (int giver = from; giver != start; giver = reachedFrom[giver]) {
          placeOf_[digit] = placeOf_[giver];
          digit = giver;
        }
        placeOf_[digit] = startPlace;
        if (end != start) placeOf_[start] = displaced;
        unmatched.erase(end);
        return true;
      }
      seen |= fresh;
      while (!fresh.empty()) {
        const int digit = fresh.takeLowest();
        reachedFrom[digit] = static_cast<uint8_t>(from);
        queue[tail++] = static_cast<uint8_t>(digit);
      }
    }
    return false;
  }

  // The digits of `among` that `root` reaches and that reach it.
  static Set componentOf(int root, const Set& among, const Arrows& arrows) {
    Set unreached = among - Set::only(root);
    for (Set frontier = Set::only(root); !frontier.empty() && !unreached.empty();) {
      const Set fresh = arrows[frontier.takeLowest()] & unreached;
      unreached -= fresh;
      frontier |= fresh;
    }
    Set component = Set::only(root);
    for (bool grew = true; grew;) {
      grew = false;
      for (Set others = among - unreached - component; !others.empty();) {
        const int digit = others.takeLowest();
        if ((arrows[digit] & component).empty()) continue;
        component.insert(digit);
        grew = true;
      }
    }
    return component;
  }

  std::array<uint8_t, kPlaces> placeOf_;
};

}  // namespace sudoku
