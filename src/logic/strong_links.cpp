#include "logic/strong_links.h"

#include "logic/words.h"

namespace sudoku::logic {
namespace {

// The spots of a unit that another unit crosses: any unit's thirds, then a box's columns.
constexpr std::array<Mask, 6> kCrossings = {0007, 0070, 0700, 0111, 0222, 0444};

// One part of a split of the spots in two, or nothing if they do not split.
Mask partOf(Mask spots, int unit) {
  if (sizeOf(spots) == 2) return withoutLowest(spots);
  const std::span crossings = std::span(kCrossings).first(unit < kFirstBox ? 3 : 6);
  for (const Mask first : crossings) {
    const Mask rest = spots & ~first;
    if (rest == 0) return 0;
    for (const Mask second : crossings) {
      if ((rest & ~second) == 0 && (spots & ~second) != 0) return rest;
    }
  }
  return 0;
}

}  // namespace

void findStrongLinks(const Board& board, int digit, std::vector<StrongLink>& links) {
  links.clear();
  const CellSet places = board.places(digit);
  for (int unit = 0; unit < kUnits && places != 0; ++unit) {
    const Mask spots = board.spots(unit)[digit];
    const Mask part = partOf(spots, unit);
    if (part == 0) continue;
    const CellSet to = cellsAt(unit, part);
    const CellSet from = places & kGeometry.cellsIn[unit] & ~to;
    const CellSet seenFrom = places & seenByAll(from);
    const CellSet seenTo = places & seenByAll(to);
    links.push_back({from, to, seenFrom, seenTo, unit});
    links.push_back({to, from, seenTo, seenFrom, unit});
  }
}

Step stepAlong(std::span<const StrongLink> chain, int digit, std::string_view technique,
               Rating rating) {
  Step step = {.technique = technique, .rating = rating, .reason = eitherEndReason};
  Chain claims;
  for (const StrongLink& link : chain) {
    claims.push_back({link.from, digit, false});
    claims.push_back({link.to, digit, true});
    step.units |= bit(link.unit);
  }
  step.addChain(std::move(claims));
  step.removals[digit] = chain.front().seenFrom & chain.back().seenTo;
  return step;
}

std::string eitherEndReason(const Step& step, const Words& words) {
  const Chain& chain = step.chains.front();
  Claim start = chain.front();
  start.holds = true;
  return words.chain(chain)
      .append("; so either ")
      .append(words.claim(start))
      .append(" or ")
      .append(words.claim(chain.back()));
}

}  // namespace sudoku::logic
