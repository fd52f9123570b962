// Chains on one digit. A strong link splits the digit's places in a unit in two: if the digit is
// not in one part, it is in the other.
#pragma once

#include "logic/step.h"

namespace sudoku::logic {

struct StrongLink {
  CellSet from;
  CellSet to;
  CellSet seenFrom;  // the digit's places that see all of `from`
  CellSet seenTo;
  int unit;

  bool isGrouped() const { return !isSingle(from) || !isSingle(to); }
  bool leadsTo(const StrongLink& next) const { return liesWithin(next.from, seenTo); }
};

// Replaces `links` with those of the digit, each in both directions. A part of several cells lies
// where a line crosses a box.
void findStrongLinks(const Board& board, int digit, std::vector<StrongLink>& links);

// Each link leads to the next, so the digit is at one end or the other.
Step stepAlong(std::span<const StrongLink> chain, int digit, std::string_view technique,
               Rating rating);

// The reason of any step with one chain from "not here" to "there".
std::string eitherEndReason(const Step& step, const Words& words);

}  // namespace sudoku::logic
