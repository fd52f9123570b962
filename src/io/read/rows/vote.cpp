#include <map>

#include "io/read/rows/rows.h"

namespace sudoku {
namespace {

// Takes votes until a grid's worth of rows has been seen, and returns those rows.
std::span<const Row> elect(std::span<const Row> rows, const ReadOptions& options, Vote& vote) {
  std::map<std::pair<Split, int>, int> votes;
  std::tuple<int, bool, bool, bool, bool, int> best;
  int seen = 0;
  while (seen < std::ssize(rows) && seen < (vote.width < 4 ? kClassic.size() : vote.width)) {
    const Row& row = rows[seen++];
    for (const Split split : {kWritten, kFields, kColumns}) {
      const int width = static_cast<int>(std::min<size_t>(row.splits[split].size(), kMaxSize + 2));
      if (width == 0 || row.isProse) continue;
      // The most votes win, and a filler has none. The other members break a tie, in their order.
      const int count = row.filler != 0 ? 0 : ++votes[{split, width}];
      const bool isSquare = width == 9 || width == 16 || width == 25;
      const auto rank = std::tuple(count, width == options.size(), !!options.usualShapeOf(width),
                                   split == kWritten, isSquare, kColumns - split);
      if (rank > best) vote = {split, width, width};
      best = std::max<decltype(best)>(best, rank);
    }
  }
  return rows.first(seen);
}

// A first column that counts up numbers the rows, if a likely grid is left without it.
int findNumberColumn(RowList rows, Vote vote, const Row* above, const ReadOptions& options) {
  const int column = spanOfColumns(rows, vote.split).first;
  const int rest = vote.width - column - 1;
  const bool isHeaded = above && columnsCounted(*above) == rest;
  if (rest < 1 || (options.size() > 0 ? rest != options.size() : !isCommonSize(rest) && !isHeaded))
    return -1;
  int steps = 0;
  for (size_t at = 1; at < rows.size(); ++at) {
    const Cells& cells = rows[at]->splits[vote.split];
    steps += countsOn(rows[at - 1]->splits[vote.split][column], cells[column]) ? 1 : 0;
    if (any_of(std::span(cells).last(rest), [&](Cell cell) { return numberIn(cell) > rest; }))
      return -1;
  }
  return 3 * steps >= 2 * (rest - 1) && steps > 0 ? column : -1;
}

// A spreadsheet cannot tell an empty outer column of the grid from a margin. The grid is at least
// as large as the columns in use and as its highest digit; beyond that, 9 is preferred, and then
// the other common sizes.
int sizeOfSheet(RowList rows, int width, const ReadOptions& options) {
  const auto [first, end] = spanOfColumns(rows, kFields);
  const int extent = end - first;
  if (options.size() > 0)
    return extent <= options.size() && width >= options.size() ? options.size() : width;
  int highest = 0;
  for (const Row* row : rows)
    highest = std::max(highest, highestIn(row->splits[kFields], std::max(width, 9)));
  const int least = std::max(extent, highest);
  if (extent == 6 && highest == 6 && first > 0 && end == width) return 6;
  // Nine rows of digits up to 9 do not earn a larger grid by a tick or a note beside them.
  const bool mayBeClassic = highest <= 9 && (extent <= 9 || rows.size() <= 9);
  if (width == 9 || (width == 8 && highest == 9) ||
      (mayBeClassic && (width == 10 || (least > 6 && width > 9))))
    return 9;
  if (isCommonSize(least) && std::min(extent, highest) + 1 >= least && least <= width) return least;
  return extent < width && !usualShape(width) ? width - 1 : width;
}

}  // namespace

std::pair<int, int> spanOfColumns(RowList rows, Split split) {
  int first = kMaxSize + 2;
  int end = 0;
  for (const Row* row : rows) {
    for (int column = 0; column < std::ssize(row->splits[split]); ++column) {
      // A cross among empty fields is a tick in the margin as likely as a blank.
      if (const Cell cell = row->splits[split][column]; cell < kForeign && contains(" xX?", cell))
        continue;
      first = std::min(first, column);
      end = std::max(end, column + 1);
    }
  }
  return {std::min(first, end), end};
}

Vote takeVote(std::span<const Row> rows, const Row* above, const ReadOptions& options) {
  Vote vote;
  std::vector<const Row*> fitting;
  for (const Row& row : elect(rows, options, vote)) {
    if (vote.fits(row) && row.filler == 0) fitting.push_back(&row);
  }
  vote.numberColumn = findNumberColumn(fitting, vote, above, options);
  vote.size -= vote.numberColumn + 1;
  if (vote.numberColumn < 0 && vote.split == kFields)
    vote.size = sizeOfSheet(fitting, vote.width, options);
  if (options.size() > 0 && vote.size != options.size()) vote.width = vote.size = options.size();
  return vote;
}

}  // namespace sudoku
