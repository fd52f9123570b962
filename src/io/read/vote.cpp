#include "io/read/vote.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "io/read/sheet.h"

namespace sudoku {
namespace {

constexpr int kSmallestGrid = 4;

// Takes votes until a grid's worth of rows has been seen, and returns those rows.
std::span<const Row> elect(std::span<const Row> rows, const ReadOptions& options, Vote& vote) {
  std::map<std::pair<Split, int>, int> votes;
  std::tuple<int, bool, bool, bool, bool, int> best;
  size_t seen = 0;
  while (seen < rows.size() &&
         static_cast<int>(seen) < (vote.width < kSmallestGrid ? kClassic.size() : vote.width)) {
    const Row& row = rows[seen++];
    for (const Split split : kSplits) {
      const int width = static_cast<int>(std::min<size_t>(row.splits[split].size(), kMaxSize + 2));
      if (width == 0 || row.isProse) continue;
      // A filler decides only where there is nothing else.
      const int count = row.filler != 0 ? 0 : ++votes[{split, width}];
      // The most votes win. The other members break a tie, in their order.
      const std::tuple rank = {count,
                               width == options.size(),
                               options.usualShapeOf(width).has_value(),
                               split == kWritten,
                               width == 9 || width == 16 || width == 25,
                               kColumns - split};
      if (rank <= best) continue;
      best = rank;
      vote = {split, width};
    }
  }
  return rows.first(seen);
}

// A first column that counts up holds labels if a likely grid is left without it.
int findLabels(RowList rows, Vote vote, const Row* above, const ReadOptions& options) {
  const int column = spanOfColumns(rows, vote.split).first;
  const int rest = vote.width - column - 1;
  const bool isHeaded = above && columnsCounted(*above) == rest;
  if (rest < 1 ||
      (options.size() > 0 ? rest != options.size() : !isCommonSize(rest) && !isHeaded)) {
    return -1;
  }
  int steps = 0;
  for (size_t at = 1; at < rows.size(); ++at) {
    const Cells& cells = rows[at]->splits[vote.split];
    steps += isNextLabel(rows[at - 1]->splits[vote.split][column], cells[column]) ? 1 : 0;
    const auto isTooHigh = [&](Cell cell) { return numberIn(cell) > rest; };
    if (std::any_of(cells.begin() + column + 1, cells.end(), isTooHigh)) return -1;
  }
  return 3 * steps >= 2 * (rest - 1) && steps > 0 ? column : -1;
}

}  // namespace

Vote takeVote(std::span<const Row> rows, const Row* above, const ReadOptions& options) {
  Vote vote;
  std::vector<const Row*> fitting;
  for (const Row& row : elect(rows, options, vote)) {
    if (vote.fits(row) && row.filler == 0) fitting.push_back(&row);
  }
  vote.size = vote.width;
  vote.labelColumn = findLabels(fitting, vote, above, options);
  if (vote.labelColumn >= 0) {
    vote.size = vote.width - vote.labelColumn - 1;
  } else if (vote.split == kFields) {
    vote.size = sizeOfSheet(fitting, vote.width, options);
  }
  if (options.size() > 0 && vote.size != options.size()) vote.width = vote.size = options.size();
  return vote;
}

bool isNextLabel(Cell label, Cell next) {
  if (isLetter(label)) return next == label + 1;
  return (isDigit(label) || label >= kNumber) && numberIn(next) == numberIn(label) + 1;
}

int columnsCounted(const Row& row) {
  const Cells& cells = row.likeliest();
  const auto first = std::ranges::find_if(cells, [](Cell cell) { return cell != kEmptyCell; });
  if (cells.end() - first < kSmallestGrid || !contains("01Aa", static_cast<char>(*first))) return 0;
  const auto isBreak = [](Cell label, Cell next) { return !isNextLabel(label, next); };
  return std::adjacent_find(first, cells.end(), isBreak) == cells.end()
             ? static_cast<int>(cells.end() - first)
             : 0;
}

}  // namespace sudoku
