// Three or more strong links on one digit, each ending in sight of the next one's start.
#include "logic/strong_links.h"
#include "logic/techniques.h"

namespace sudoku::logic {
namespace {

Rating ratingOf(std::span<const StrongLink> chain) {
  const Rating grouped = std::ranges::any_of(chain, &StrongLink::isGrouped) ? 2 : 0;
  if (chain.size() <= 3) return 54 + grouped;
  return (chain.size() == 4 ? 58 : 68) + grouped;
}

// The shortest chain from this link that removes something, or an empty one.
std::vector<StrongLink> shortestFrom(std::span<const StrongLink> links, size_t start) {
  std::array<size_t, 2 * kUnits> queue;
  std::array<size_t, 2 * kUnits> parent;
  uint64_t reached = uint64_t{1} << start;
  size_t count = 0;
  queue[count++] = start;
  for (size_t head = 0; head < count; ++head) {
    const StrongLink& link = links[queue[head]];
    if (head > 0 && (links[start].seenFrom & link.seenTo) != 0) {
      std::vector<StrongLink> chain = {link};
      for (size_t at = head; at > 0; at = parent[at]) chain.push_back(links[queue[parent[at]]]);
      std::ranges::reverse(chain);
      return chain;
    }
    for (size_t next = 0; next < links.size(); ++next) {
      if (!link.leadsTo(links[next]) || (reached >> next & 1) != 0) continue;
      reached |= uint64_t{1} << next;
      parent[count] = head;
      queue[count++] = next;
    }
  }
  return {};
}

}  // namespace

std::optional<Step> findXChain(const Board& board) {
  std::optional<Step> best;
  std::vector<StrongLink> links;
  for (int digit = 0; digit < kSize; ++digit) {
    findStrongLinks(board, digit, links);
    for (size_t start = 0; start < links.size(); ++start) {
      const std::vector<StrongLink> chain = shortestFrom(links, start);
      if (!chain.empty()) keepEasier(best, stepAlong(chain, digit, "X-chain", ratingOf(chain)));
    }
  }
  return best;
}

}  // namespace sudoku::logic
