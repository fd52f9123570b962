// Two strong links on one digit, with ends that see each other. On parallel lines it is a
// skyscraper; on a row and a column, a two-string kite.
#include "logic/strong_links.h"
#include "logic/techniques.h"

namespace sudoku::logic {
namespace {

struct Kind {
  std::string_view name;
  Rating rating;
};

Kind kindOf(const StrongLink& first, const StrongLink& second) {
  if (first.isGrouped() || second.isGrouped()) return {"grouped turbot fish", 43};
  if (std::max(first.unit, second.unit) >= kFirstBox) return {"turbot fish", 42};
  if (first.unit / kSize != second.unit / kSize) return {"two-string kite", 41};
  return {"skyscraper", 40};
}

}  // namespace

std::optional<Step> findTurbotFish(const Board& board) {
  std::optional<Step> best;
  std::vector<StrongLink> links;
  links.reserve(2 * kUnits);
  for (int digit = 0; digit < kSize; ++digit) {
    findStrongLinks(board, digit, links);
    for (auto first = links.begin(); first != links.end(); ++first) {
      for (auto second = first + 1; second != links.end(); ++second) {
        if (!first->leadsTo(*second) || (first->seenFrom & second->seenTo) == 0) continue;
        const Kind kind = kindOf(*first, *second);
        if (best && best->rating <= kind.rating) continue;
        best = stepAlong(std::array{*first, *second}, digit, kind.name, kind.rating);
      }
    }
  }
  return best;
}

}  // namespace sudoku::logic
