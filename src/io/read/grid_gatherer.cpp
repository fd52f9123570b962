#include "io/read/grid_gatherer.h"

#include <algorithm>
#include <map>
#include <utility>

#include "io/read/labels.h"

namespace sudoku {
namespace {

constexpr size_t kMostWaitingRows = 3 * kMaxSize;
constexpr size_t kSmallestGrid = 4;
constexpr const char* kOpenStart =
    "empty rows both above and below leave it open where the grid starts; write its blanks as 0";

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

bool isMisfit(const Row& row, Vote vote) {
  return std::ssize(row.splits[vote.split]) != vote.width;
}

Outline outlineOf(std::span<const Row> rows, Vote vote) {
  Outline outline;
  std::map<Cell, bool> isBlank;  // by filler
  int gap = 0;
  for (const Row& row : rows) {
    gap += row.gapBefore;
    if (row.filler != 0 && !isBlank.contains(row.filler)) {
      isBlank[row.filler] = hasBlanksLike(rows, vote.split, row.filler);
    }
    if (row.filler != 0 && (isMisfit(row, vote) || !isBlank[row.filler])) {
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

// A year, the labels of the columns, or an empty row of a spreadsheet. It is the first row only if
// the grid would be too short without it.
bool mayBeHeading(RowList rows, Vote vote) {
  const Row& first = *rows.front();
  const Cells& cells = first.likeliest();
  if (first.filler != 0) return vote.split != kByColumns;
  if (!countsColumns(first)) {
    return isMisfit(first, vote) && std::ssize(cells) + 2 < vote.width &&
           !contains(first.text, '|');
  }
  // A sound grid may start with 1 2 3 as well, and must not be kept waiting.
  return cells[0] == '0' ||
         std::ranges::any_of(
             rows.subspan(1),
             [&](const Row* row) {
               const Cells& below = row->splits[vote.split];
               for (size_t at = 0; at < std::min(cells.size(), below.size()); ++at) {
                 if (below[at] == cells[at] || (isLetter(cells[at]) && numberIn(below[at]) > 0))
                   return true;
               }
               return isMisfit(*row, vote);
             }) ||
         !first.splits[kByFields].empty();
}

// Where grids follow each other with no gap, only their count tells a short first row from a title.
// Nothing if the lines so far do not.
std::optional<bool> isShortRowATitle(const Outline& outline, Vote vote, bool isClosed) {
  size_t end = vote.width;
  for (; end < outline.rows.size() && outline.gaps[end] == 0; ++end) {
    if (isMisfit(*outline.rows[end], vote)) return true;  // the next title
  }
  if (end == outline.rows.size() && !isClosed) return std::nullopt;
  return end % vote.width != 0;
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

// One more row and then a gap is a row too many in this grid, unless the rows after the gap lack
// one. 0 if the lines so far do not tell.
size_t cutAfterPlainGrid(const Outline& outline, Vote vote, bool mayLookOn, bool isClosed) {
  const size_t size = vote.width;
  const size_t rows = outline.rows.size();
  const size_t undecided = mayLookOn ? 0 : size;
  if (size < kSmallestGrid) return size;
  if (rows == size) return undecided;
  const Row& next = *outline.rows[size];
  if (outline.gaps[size] > 0 || next.filler != 0 || isMisfit(next, vote)) return size;
  if (rows == size + 1) return isClosed ? rows : undecided;
  if (outline.gaps[size + 1] == 0) return size;
  size_t end = size + 2;
  while (end < rows && outline.gaps[end] == 0) ++end;
  if (end == rows && !isClosed) return undecided;
  return end % size == 0 ? size : size + 1;
}

}  // namespace

void GridGatherer::addGap() {
  if (isHolding_) pause();
  ++gap_;
}

void GridGatherer::add(Row row) {
  if (isHolding_ && (row.filler != 0 || countsColumns(row))) pause();
  isHolding_ = false;
  row.gapBefore = std::exchange(gap_, 0);
  if (row.gapBefore > 0 && !hasGrid() && !contains(row.text, '|')) rows_.clear();
  if (row.filler == 0) dropLabels(row);
  rows_.push_back(std::move(row));
  while (!rows_.empty() && settle(rows_.size() < kMostWaitingRows ? Rest::kReady : Rest::kNone)) {
  }
}

void GridGatherer::pause() {
  while (!rows_.empty() && settle(Rest::kNotReady)) {
  }
}

void GridGatherer::close() {
  while (!rows_.empty()) settle(Rest::kNone);
  labelledWidth_ = 0;
}

bool GridGatherer::hasGrid() const {
  return !isHolding_ && !std::ranges::all_of(rows_, &Row::filler);
}

// Rows have labels only under a line that labels the columns.
void GridGatherer::dropLabels(Row& row) {
  const auto index = static_cast<int>(std::ranges::count(rows_, 0, &Row::filler));
  if (labelledWidth_ > 0) {
    takeRowLabel(row, labelledWidth_, index);
  } else if (index == 1 && countsColumns(rows_[0]) &&
             takeRowLabel(row, columnsCounted(rows_[0]), 0)) {
    labelledWidth_ = columnsCounted(rows_[0]);
    rows_.clear();
  }
}

// Takes some rows off the front, or returns false if it must see more.
bool GridGatherer::settle(Rest rest) {
  const bool isClosed = rest == Rest::kNone;
  isHolding_ = false;
  if (arePuzzles(rows_, isClosed, options_)) {
    readAsPuzzles(rows_, options_, out_);
    followsGrid_ = false;
    return drop(rows_.size());
  }
  const Vote vote = takeVote(rows_, options_);
  const size_t size = vote.width;
  if (rows_.size() < size && !isClosed) return false;
  const Outline outline = outlineOf(rows_, vote);
  const RowList rows = outline.rows;
  const auto indexOf = [&](size_t row) {
    return row < rows.size() ? static_cast<size_t>(rows[row] - rows_.data()) : rows_.size();
  };
  size_t cut = rows.size();
  if (cut < size) {
    if (!isClosed) return false;
    // Rules, or a note such as the version of the program that wrote the grid above.
    if (!hasGrid() || (cut == 1 && followsGrid_ && size < 7)) return drop(rows_.size());
  } else {
    bool hasHeading = mayBeHeading(rows, vote);
    if (hasHeading && rows[0]->filler == 0 && !countsColumns(*rows[0])) {
      const std::optional<bool> isTitle = isShortRowATitle(outline, vote, isClosed);
      if (!isTitle) return false;
      hasHeading = *isTitle;
    }
    const bool isPlain = !hasHeading && isRegular(std::span(outline.gaps).first(size));
    if (cut == size && !isPlain && !isClosed && hasGrid()) return false;
    if (cut > size && hasHeading && outline.gaps[size] == 0) {
      if (rows[0]->filler == 0 || rows[size]->filler == 0) return drop(indexOf(1));
      out_.push_back(refusal(rows[0]->place(), kOpenStart, Layout::kGrid));
      return drop(indexOf(size + 1));
    }
    if (isPlain) {
      cut = cutAfterPlainGrid(outline, vote, rest == Rest::kReady, isClosed);
      isHolding_ = cut == 0 && rows.size() == size;
    } else if (cut > size) {
      cut = findCut(outline.gaps, size, isClosed);
    }
    if (cut == 0) return false;
  }
  if (cut > 0) out_.push_back(readAsGrid(rows.first(cut), vote, boxes_, options_));
  followsGrid_ = true;
  boxes_.reset();
  labelledWidth_ = 0;
  return drop(indexOf(cut));
}

bool GridGatherer::drop(size_t rows) {
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<ptrdiff_t>(rows));
  return true;
}

}  // namespace sudoku
