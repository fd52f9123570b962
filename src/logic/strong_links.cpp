#include "logic/strong_links.h"

#include "logic/words.h"

namespace sudoku::logic {
namespace {

// The spots of a unit that another unit crosses: any unit's thirds, then a box's columns.
constexpr std::array<Mask, 6> kCrossings = {0007, 0070, 0700, 0111, 0222, 0444};

// Splits a digit's spots in a unit into two parts, each a single cell or within one crossing, and
// returns one of the parts. Empty if they do not split so.
constexpr Mask partOf(Mask spots, bool inBox) {
  if (std::popcount(spots) == 2) return withoutLowest(spots);
  const std::span crossings = std::span(kCrossings).first(inBox ? 6 : 3);
  for (const Mask first : crossings) {
    const Mask rest = spots & ~first;
    if (rest == 0) return 0;
    for (const Mask second : crossings) {
      if ((rest & ~second) == 0 && (spots & ~second) != 0) return rest;
    }
  }
  return 0;
}

constexpr auto kParts = [] {
  std::array<std::array<uint16_t, kAllNine + 1>, 2> parts{};
  for (Mask spots = 0; spots <= kAllNine; ++spots) {
    for (const bool inBox : {false, true}) parts[inBox][spots] = partOf(spots, inBox);
  }
  return parts;
}();

}  // namespace

StrongLinks::StrongLinks(const Board& board, int digit) : digit_(digit) {
  const CellSet places = board.places(digit);
  const auto partIn = [&](int unit) { return kParts[unit >= kFirstBox][board.spots(unit)[digit]]; };
  Mask units = 0;
  for (int unit = 0; unit < kUnits; ++unit) units |= Mask{partIn(unit) != 0} << unit;
  for (const int unit : Members(units)) {
    const CellSet to = cellsAt(unit, partIn(unit));
    const CellSet from = places & kGeometry.cellsIn[unit] & ~to;
    const CellSet seenFrom = places & seenByAll(from);
    const CellSet seenTo = places & seenByAll(to);
    links_[size_++] = {from, to, seenFrom, seenTo, unit, 0};
    links_[size_++] = {to, from, seenTo, seenFrom, unit, 0};
  }
  connect();
}

// Fills in each link's `next`. A link never leads to itself backwards, which is its neighbour in
// the list: `i ^ 1`.
void StrongLinks::connect() {
  std::array<LinkSet, kCells> startsInSight{};
  for (int i = 0; i < size_; ++i) {
    for (const int cell : Members(links_[i].seenFrom & ~links_[i].to))
      startsInSight[cell] |= LinkSet{1} << i;
  }
  for (int i = 0; i < size_; ++i) {
    LinkSet next = ~(LinkSet{1} << (i ^ 1));
    for (const int cell : Members(links_[i].to)) next &= startsInSight[cell];
    links_[i].next = next;
  }
}

Step StrongLinks::stepAlong(std::span<const int> chain, std::string_view technique,
                            Rating rating) const {
  Step step = {.technique = technique, .rating = rating, .reason = eitherEndReason};
  Chain claims;
  claims.reserve(2 * chain.size());
  for (const int index : chain) {
    claims.push_back({links_[index].from, digit_, false});
    claims.push_back({links_[index].to, digit_, true});
    step.units |= bit(links_[index].unit);
  }
  step.addChain(std::move(claims));
  step.removals[digit_] = links_[chain.front()].seenFrom & links_[chain.back()].seenTo;
  return step;
}

std::string eitherEndReason(const Step& step, const Words& words) {
  const Chain& chain = step.chains.front();
  Claim start = chain.front();
  start.holds = true;
  return words.chain(step, chain)
      .append("; so either ")
      .append(words.claim(start))
      .append(" or ")
      .append(words.claim(chain.back()));
}

}  // namespace sudoku::logic
