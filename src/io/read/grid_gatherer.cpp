#include "io/read/grid_gatherer.h"

#include <algorithm>
#include <utility>

namespace sudoku {
namespace {

constexpr size_t kMostWaitingRows = 3 * kMaxSize;

// The rows that count, and the gap before each beyond what all of them have.
struct Outline {
  std::vector<const Row*> rows;
  std::vector<int> gaps;
};

bool hasBlanksLike(std::span<const Row> rows, Split split, Cell filler) {
  if (std::ranges::all_of(rows, &Row::filler)) return filler != kEmptyCell || split == kByColumns;
  return std::ranges::any_of(rows, [&](const Row& row) {
    return row.filler == 0 && std::ranges::count(row.splits[split], filler) > 0;
  });
}

Outline outlineOf(std::span<const Row> rows, Vote vote) {
  Outline outline;
  int gap = 0;
  for (const Row& row : rows) {
    gap += row.gapBefore;
    if (row.filler != 0 && (std::ssize(row.splits[vote.split]) != vote.width ||
                            !hasBlanksLike(rows, vote.split, row.filler))) {
      ++gap;
      continue;
    }
    outline.rows.push_back(&row);
    outline.gaps.push_back(gap);
    gap = 0;
  }
  if (outline.gaps.empty()) return outline;
  outline.gaps.front() = outline.gaps.back();
  const int least = std::ranges::min(outline.gaps);
  for (int& each : outline.gaps) each -= least;
  outline.gaps.front() = 0;
  return outline;
}

// No gaps, or the same gap between all bands.
bool isRegular(std::span<const int> gaps) {
  const size_t band = std::ranges::find_if(gaps, [](int gap) { return gap > 0; }) - gaps.begin();
  if (gaps.size() % band != 0) return false;
  for (size_t at = band; at < gaps.size(); ++at) {
    if (gaps[at] != (at % band == 0 ? gaps[band] : 0)) return false;
  }
  return true;
}

// A year, the letters of the columns, or an empty row of a spreadsheet. It is the first row only if
// the grid would be too short without it.
bool mayBeHeading(const Outline& outline, Vote vote) {
  const Row& row = *outline.rows.front();
  const Cells& cells = row.likeliest();
  if (row.filler != 0) return vote.split != kByColumns;
  if (std::ssize(row.splits[vote.split]) != vote.width) return std::ssize(cells) + 2 < vote.width;
  return vote.width > 1 && std::ranges::all_of(cells, isLetter) && std::ranges::is_sorted(cells) &&
         std::ranges::any_of(outline.rows[1]->likeliest(), isDigit);
}

// A spreadsheet's "1,2,3,...,9" above the grid, which could also be its first row.
bool countsColumns(const Row& row) {
  const Cells& cells = row.splits[kByFields];
  const auto isOutOfStep = [](Cell left, Cell right) { return numberIn(right) != numberIn(left) + 1; };
  return cells.size() > 1 && std::ranges::adjacent_find(cells, isOutOfStep) == cells.end();
}

// How many rows belong to the first grid, given more than `size` with irregular gaps. 0 if the
// lines so far do not tell.
size_t findCut(std::span<const int> gaps, size_t size, bool isClosed) {
  const std::span<const int> inner = gaps.first(size);
  const auto isGap = [](int gap) { return gap > 0; };
  if (gaps[size] > 0) {
    const auto widest = std::ranges::max_element(inner);
    const bool isWiderInside = std::ranges::count_if(inner, isGap) > 1 && *widest > gaps[size];
    return isWiderInside ? widest - inner.begin() : size;
  }
  size_t start = size - 1;
  while (start > 0 && gaps[start] == 0) --start;
  const size_t end = std::find_if(gaps.begin() + size, gaps.end(), isGap) - gaps.begin();
  if (end == gaps.size() && !isClosed) return 0;
  if (start == 0 || (end % size == 0 && (end - start) % size != 0)) return size;
  return end - start >= size || size - start < end - size ? start : end;
}

}  // namespace

void GridGatherer::add(Row row) {
  row.gapBefore = std::exchange(gap_, 0);
  if (row.gapBefore > 0 && !hasGrid() && !contains(row.text, '|')) rows_.clear();
  rows_.push_back(std::move(row));
  while (!rows_.empty() && settle(rows_.size() > kMostWaitingRows)) {
  }
}

void GridGatherer::close() {
  while (!rows_.empty()) settle(true);
}

bool GridGatherer::hasGrid() const {
  return !std::ranges::all_of(rows_, &Row::filler);
}

// Takes some rows off the front, or returns false if it must see more.
bool GridGatherer::settle(bool isClosed) {
  if (arePuzzles(rows_, isClosed, options_)) {
    readAsPuzzles(rows_, options_, out_);
    rows_.clear();
    return true;
  }
  const Vote vote = takeVote(rows_, options_);
  const size_t size = vote.width;
  if (rows_.size() < size && !isClosed) return false;
  const Outline outline = outlineOf(rows_, vote);
  size_t cut = outline.rows.size();
  if (cut < size && !isClosed) return false;
  if (cut < size && !hasGrid()) {
    rows_.clear();
    return true;
  }
  if (cut >= size) {
    const bool hasHeading = mayBeHeading(outline, vote) || countsColumns(*outline.rows[0]);
    const bool isPlain = !hasHeading && isRegular(std::span(outline.gaps).first(size));
    if (cut == size && !isPlain && !isClosed && hasGrid()) return false;
    if (cut > size && hasHeading && outline.gaps[size] == 0) {
      if (outline.rows[0]->filler != 0 && outline.rows[size]->filler != 0) {
        out_.push_back(refusal(outline.rows[0]->place(),
                               "empty rows both above and below leave it open where the grid "
                               "starts; write its blanks as 0",
                               Layout::kGrid));
        rows_.erase(rows_.begin(), rows_.begin() + (outline.rows[size] - rows_.data()));
      }
      rows_.erase(rows_.begin(), rows_.begin() + 1);
      return true;
    }
    if (cut > size) cut = isPlain ? size : findCut(outline.gaps, size, isClosed);
    if (cut == 0) return false;
  }
  if (cut > 0) {
    out_.push_back(readAsGrid(std::span(outline.rows).first(cut), vote, boxes_, options_));
  }
  boxes_.reset();
  const size_t used = cut < outline.rows.size() ? outline.rows[cut] - rows_.data() : rows_.size();
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<ptrdiff_t>(used));
  return true;
}

}  // namespace sudoku
