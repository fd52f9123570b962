#include "io/read/cuts.h"

#include <algorithm>

#include "base/formatted.h"
#include "io/read/one_line.h"

namespace sudoku {
namespace {

using enum Piece::Kind;

// Only the order of these costs matters, and that of a few sums. Rows with a stray empty line among
// them are taken for one grid rather than a damaged one. If that grid also clashes, they are taken
// for two grids that each lack a row or so, but still not for two halves.
constexpr int kFillerCost = 1;
constexpr int kHeadingCost = 5;
constexpr int kUnfinishedCost = 20;
constexpr std::array kFitCosts = {0, 10, 75, 80};  // by Fit
constexpr int kMisfitCost = 10;                    // for each row of another width
constexpr int kTitleAsRowCost = 60;
constexpr int kStrayGapCost = 90;
constexpr int kStrayGapAndClashCost = 215;
constexpr int kDamagedCost = 100;
constexpr int kLostRowCost = 5;      // or a gained one
constexpr int kBrokenLineCost = 25;  // too long for a row, and no whole puzzle
constexpr int kCutLineCost = 108;    // for what is left of a one-line puzzle that was cut short

constexpr int kShortestCutLine = 13;

// The rows that are taken for one grid, with the gap before each.
struct Outline {
  std::vector<const Row*> rows;
  std::vector<int> gaps;
  size_t end = 0;
  int misfitCost = 0;
  int fillerCost = 0;  // the same as between grids, so that fillers never make one grid more

  // Takes the next row, unless there is none. Fillers that are no rows count as gaps.
  bool extend(std::span<const Row> all, Vote vote, bool fillersAreRows) {
    for (int gap = 0; end < all.size(); ++gap) {
      const Row& row = all[end++];
      gap += row.gapBefore;
      if (row.filler != 0) fillerCost += kFillerCost;
      if (row.filler != 0 && !(fillersAreRows && vote.fits(row))) continue;
      const bool isTitle = row.isProse || (row.mayBeHeading && row.likeliest().size() < 4);
      misfitCost += vote.fits(row) ? 0 : isTitle ? kTitleAsRowCost : kMisfitCost;
      // A Markdown table has a rule under its first row.
      const bool isUnderHead = rows.size() == 1 && row.gapBefore == 0 && row.text.starts_with('|');
      gaps.push_back(rows.empty() || isUnderHead ? 0 : gap);
      rows.push_back(&row);
      return true;
    }
    return false;
  }

  // The same gap between all rows, and perhaps another between all bands.
  bool isRegular() const {
    if (gaps.size() < 3) return true;
    const size_t band =
        std::find_if(gaps.begin() + 1, gaps.end(), [&](int gap) { return gap != gaps[1]; }) -
        gaps.begin();
    if (gaps.size() % band != 0 || (band < gaps.size() && gaps[band] < gaps[1])) return false;
    for (size_t at = band; at < gaps.size(); ++at) {
      if (gaps[at] != gaps[at % band == 0 ? band : 1]) return false;
    }
    return true;
  }
};

// A filler is a row only in a grid that writes its blanks with that sign, or has no other blanks.
bool suitsItsFillers(RowList rows, Split split) {
  const auto filler = std::ranges::find_if(rows, &Row::filler);
  if (filler == rows.end()) return true;
  const Cell sign = (*filler)->filler;
  if (std::ranges::all_of(rows, &Row::filler) && split == kFields && sign == kEmptyCell)
    return false;
  bool hasSame = false;
  bool hasOther = false;
  for (const Row* row : rows) {
    if (row->filler != 0 && row->filler != sign) return false;
    for (const Cell cell : row->splits[split]) {
      hasSame |= row->filler == 0 && cell == sign;
      hasOther |= cell != sign && (isSurelyBlank(cell) || cell == '0');
    }
  }
  // Empty fields beside written blanks are margins.
  return !hasOther || (hasSame && (sign != kEmptyCell || split != kFields));
}

}  // namespace

std::vector<Piece>& Cuts::bestAt(size_t start) {
  if (!best_[start].empty()) return best_[start];
  const Row& row = rows_[start];
  const Vote vote =
      takeVote(rows_.subspan(start), start > 0 ? &rows_[start - 1] : nullptr, options_);
  const bool isTriples = vote.size == 3 && options_.size() == 0 && !row.mayBeHeading;
  if (options_.form != Form::kLine && (vote.size > 3 || options_.size() > 0)) {
    considerGrid(start, vote, true);
    if (row.filler == 0) considerGrid(start, vote, false);
  }
  if (row.filler != 0) {
    consider(start, {kSkipped, start + 1, kFillerCost});
    return best_[start];
  }
  if (row.mayBeHeading &&
      (rows_.size() > 1 || mayBeNote_ || row.isProse || row.likeliest().size() < 4)) {
    consider(start, {kSkipped, start + 1, kHeadingCost});
  }
  if (!isClosed_ && std::ssize(rows_) - static_cast<int>(start) < vote.size) {
    consider(start, {kUnfinished, rows_.size(), kUnfinishedCost});
  }
  if (options_.allowsLines()) considerLine(start);
  if (isTriples) {
    considerTriples(start);
  } else if (best_[start].empty() || costs_[start] >= kDamagedCost) {
    considerDamaged(start, vote);
  }
  return best_[start];
}

int Cuts::costFrom(size_t start) {
  if (start == rows_.size()) return 0;
  bestAt(start);
  return costs_[start];
}

void Cuts::consider(size_t start, Piece piece) {
  std::vector<Piece>& best = best_[start];
  if (!best.empty() && piece.cost > costs_[start]) return;
  const int cost = piece.cost + costFrom(piece.end);
  if (!best.empty() && cost > costs_[start]) return;
  if (cost < costs_[start]) best.clear();
  costs_[start] = cost;
  best.push_back(std::move(piece));
}

void Cuts::considerGrid(size_t start, Vote vote, bool fillersAreRows) {
  const Row& first = rows_[start];
  if (first.filler != 0 && !vote.fits(first)) return;
  Outline outline = {.rows = {}, .gaps = {}, .end = start};
  while (std::ssize(outline.rows) < vote.size) {
    if (!outline.extend(rows_, vote, fillersAreRows)) return;
  }
  const auto mayBeRow = [&](const Row& row) { return row.filler != 0 && vote.fits(row); };
  if (fillersAreRows ? !suitsItsFillers(outline.rows, vote.split)
                     : std::none_of(&first, rows_.data() + outline.end, mayBeRow)) {
    return;
  }
  const Surroundings around = {start > 0 && first.gapBefore == 0 && mayBeRow(rows_[start - 1]),
                               isClosed_ && outline.end == rows_.size()};
  Reading reading = readRows(outline.rows, vote, around, options_);
  if (reading.fit == Fit::kClashes && around.hasMarginAbove && vote.split != kFields &&
      std::ranges::count(first.splits[vote.split], rows_[start - 1].filler) > 0) {
    reading.record =
        refusal(first.place(),
                "with the empty row above it, this grid has a row too many; without, it clashes",
                Layout::kGrid);
  }
  const int fillerCost = std::ranges::all_of(outline.rows, &Row::filler) ? 0 : outline.fillerCost;
  const bool isRegular = outline.isRegular();
  const int cost = isRegular                     ? kFitCosts[static_cast<int>(reading.fit)]
                   : reading.fit < Fit::kClashes ? kStrayGapCost
                                                 : kStrayGapAndClashCost;
  const bool mayBeMargin =
      first.filler != 0 ? vote.split != kColumns : first.mayBeHeading && reading.fit != Fit::kSound;
  // The 1 that is added lets 16 lines that are each surely a 4x4 win over one 16x16.
  consider(start, {isRegular && !mayBeMargin ? kCertain : kDoubtful, outline.end,
                   cost + outline.misfitCost + fillerCost + 1, std::move(reading.record)});
}

// Up to two rows too many, unless a gap shows that they belong to another grid.
void Cuts::considerDamaged(size_t start, Vote vote) {
  const int size = std::max(vote.size, 2);
  const bool fillersAreRows = std::ranges::any_of(rows_[start].splits[vote.split], [](Cell cell) {
    return isSurelyBlank(cell) && cell != '.';
  });
  Outline outline = {.rows = {}, .gaps = {}, .end = start};
  for (int count = 1; count <= size + 2 && outline.extend(rows_, vote, fillersAreRows); ++count) {
    if (count == vote.size && count > 3) continue;
    if (count > size && (outline.gaps[size] > 0 || outline.gaps[count - size] > 0)) continue;
    if (outline.rows.back()->filler != 0 && (count > size || outline.gaps.back() > 0)) continue;
    consider(start, {kDoubtful, outline.end,
                     kDamagedCost + kLostRowCost * std::abs(count - size) + outline.misfitCost +
                         outline.fillerCost});
    Piece& last = best_[start].back();
    if (last.end == outline.end && last.kind == kDoubtful && last.record.line == 0) {
      last.record = count == vote.size
                        ? refusal(rows_[start].place(), "too few cells for a row", Layout::kGrid)
                        : readRows(outline.rows, vote, {}, options_).record;
    }
  }
}

// A line of 16 cells is a 4x4 puzzle or a row of a 16x16, and so for 36, 64, 81, 100 and 144. We
// write small puzzles packed, and the rows of large ones with spaces.
void Cuts::considerLine(size_t start) {
  const Row& row = rows_[start];
  std::span<const Cell> cells = row.likeliest();
  // An id before the cells counts up from line to line, or is no digit.
  const auto followsOn = [&](size_t at) {
    return at > 0 && at < rows_.size() &&
           rows_[at - 1].likeliest().size() == rows_[at].likeliest().size() &&
           isNextLabel(rows_[at - 1].likeliest()[0], rows_[at].likeliest()[0]);
  };
  if (cells.size() == kClassic.cellCount() + 1 && !row.isPacked &&
      (cells[0] > kMinusOne || followsOn(start) || followsOn(start + 1))) {
    cells = cells.subspan(1);
  }
  if (row.isProse || (std::ssize(cells) < kShortestCutLine && options_.form != Form::kLine &&
                      (options_.size() < 2 || !fitsAsPuzzle(cells, options_)))) {
    return;
  }
  const bool fits = fitsAsPuzzle(cells, options_);
  const bool repeats = repeatsAGiven(cells);
  if (fits || (repeats && row.isPacked && cells.size() > 16) || options_.form == Form::kLine) {
    return consider(start, {fits && repeats ? kCertain : kDoubtful, start + 1,
                            !fits                     ? kBrokenLineCost
                            : repeats || row.isPacked ? 0
                                                      : 1,
                            readWholePuzzle(cells, row.place(), options_)});
  }
  if (!best_[start].empty() && costs_[start] < kCutLineCost) return;
  consider(start, {kDoubtful, start + 1, kCutLineCost,
                   sideOf(cells.size(), options_) >= 9
                       ? readWholePuzzle(cells, row.place(), options_)
                       : refusal(row.place(),
                                 formatted("{} cells are not a whole puzzle, and no grid follows",
                                           cells.size()))});
}

void Cuts::considerTriples(size_t start) {
  size_t end = start + 1;
  while (end < rows_.size() && rows_[end].likeliest().size() == 3 && rows_[end].gapBefore == 0)
    ++end;
  if (end == rows_.size() && !isClosed_)
    return consider(start, {kUnfinished, end, kUnfinishedCost});
  consider(start, {kDoubtful, end, kDamagedCost,
                   refusal(rows_[start].place(),
                           "a list of triples, such as row, column and digit, is not read; for a "
                           "3x3 grid give --box 1x3",
                           Layout::kGrid)});
}

}  // namespace sudoku
