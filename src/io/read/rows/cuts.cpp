#include "io/read/rows/cuts.h"

#include <set>

#include "io/read/notations/notations.h"

namespace sudoku {
namespace {

// A heading is two odd lines, or three if it is several numbers. So a few together are a list.
constexpr Penalty kListPenalty = {0, 0, 5};

// No row in the usual signs is packed and this long, unless its grid is large.
constexpr size_t kShortestCutLine = 13;

// The rows that are taken for one grid, with the gap before each.
struct Outline {
  size_t end = 0;
  std::vector<const Row*> rows = {};
  std::vector<int> gaps = {};
  int oddLines = 0;

  // Takes the next row, unless there is none. Fillers that are no rows count as gaps. All fillers
  // are odd lines, as they are between grids, so that they never make one grid more.
  bool extend(std::span<const Row> all, Vote vote, bool fillersAreRows) {
    for (int gap = 0; end < all.size(); ++gap) {
      const Row& row = all[end++];
      gap += row.gapBefore;
      oddLines += row.filler != 0 ? 1 : 0;
      if (row.filler != 0 && !(fillersAreRows && vote.fits(row))) continue;
      const bool isTitle = row.isProse || (row.mayBeHeading() && row.likeliest().size() < 4);
      oddLines += vote.fits(row) ? 0 : isTitle ? kListPenalty.oddLines : 1;
      // A Markdown table has a divider under its first row.
      const bool isUnderHead = rows.size() == 1 && row.gapBefore == 0 && row.text.starts_with('|');
      gaps.push_back(rows.empty() || isUnderHead ? 0 : gap);
      rows.push_back(&row);
      return row.look != Look::kCellList;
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
  const bool isEmptyField = split == kFields && sign == kEmptyCell;
  if (isEmptyField && std::ranges::all_of(rows, &Row::filler)) return false;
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
  return !hasOther || (hasSame && !isEmptyField);
}

// Whether the first or last row is a filler that may just as well part the grid from the next.
bool takesADivider(std::span<const Row> all, size_t start, size_t end, Vote vote) {
  const auto parts = [&](size_t filler, size_t other) {
    return other < all.size() && all[filler].filler != 0 && all[other].filler == 0 &&
           all[std::max(filler, other)].gapBefore == 0 && all[other].look == Look::kRow &&
           vote.fits(all[other]);
  };
  return parts(start, start - 1) || parts(end - 1, end);
}

}  // namespace

std::vector<Cut>& Cuts::bestAt(size_t start) {
  if (!best_[start].empty()) return best_[start];
  const Row& row = rows_[start];
  const Vote vote =
      takeVote(rows_.subspan(start), start > 0 ? &rows_[start - 1] : nullptr, options_);
  if (considerTable(start, vote)) return best_[start];
  if (options_.form != Form::kLine && (vote.size > 3 || options_.size() > 0)) {
    considerGrid(start, vote, true);
    if (row.filler == 0) considerGrid(start, vote, false);
  }
  if (row.filler != 0) {
    consider(start, {start + 1, {0, 0, 1}});
    return best_[start];
  }
  const bool hasNumbers =
      !row.isProse && splitWords(row.text, " \t").size() > 2 && columnsCounted(row) == 0;
  const bool mayBeStump = !row.isProse && row.likeliest().size() >= 4 && isDigit(row.text[0]);
  if (row.mayBeHeading() && (rows_.size() > 1 || mayEndInNote_ || !mayBeStump))
    consider(start, {start + 1, {0, 0, hasNumbers ? 3 : 2}});
  if (!isClosed_ && std::cmp_less(rows_.size() - start, vote.size))
    consider(start, {.end = rows_.size(), .penalty = {0, 0, 4}, .isUnfinished = true});
  if (options_.allowsLines()) considerLine(start);
  if (best_[start].empty() || penalties_[start].unsound > 0) considerDamaged(start, vote);
  return best_[start];
}

Tie Cuts::tieAt(size_t start) {
  bool hasDamage = false;
  std::set<size_t> reached = {start};
  do {
    for (const Cut& cut : bestAt(reached.extract(reached.begin()).value())) {
      hasDamage |= cut.penalty.damaged > 0;
      reached.insert(cut.end);
    }
  } while (reached.size() > 1);
  return {*reached.begin(), hasDamage};
}

// Returns the cut if it is among the best so far.
Cut* Cuts::consider(size_t start, Cut cut) {
  std::vector<Cut>& best = best_[start];
  if (!best.empty() && penalties_[start] < cut.penalty) return nullptr;
  if (cut.end < rows_.size()) bestAt(cut.end);
  const Penalty penalty = cut.penalty + penalties_[cut.end];
  if (!best.empty() && penalties_[start] < penalty) return nullptr;
  if (penalty < penalties_[start]) best.clear();
  penalties_[start] = penalty;
  return &best.emplace_back(std::move(cut));
}

// A table goes on to the next empty line, unless a grid follows its first rows. Those must show
// what it is, or it could swallow the grid above it. Returns whether the rows can be nothing else.
bool Cuts::considerTable(size_t start, Vote vote) {
  size_t end = start + 1;
  while (end < rows_.size() && !rows_[end].place.followsEmptyLine) ++end;
  const std::span<const Row> rows = rows_.subspan(start, end - start);
  if (std::optional<Piece> drawing = refuseDrawing(rows))
    return consider(start, {end, kListPenalty, drawing, true});
  const size_t size = std::max(vote.size, 3);
  const size_t head = rows.size() > size + 1 ? size : rows.size();
  const bool isCellList = rows[0].look == Look::kCellList;
  if (std::optional<Piece> table = readTable(rows.first(head), options_)) {
    const auto fillers = std::ranges::count_if(rows.first(head), &Row::filler);
    const Penalty penalty = kListPenalty + Penalty{0, 0, static_cast<int>(fillers)};
    consider(start, {start + head, penalty, table, true});
    // The longer it is, the likelier it hides a grid.
    const Penalty length = {static_cast<int>(rows.size()) / (2 * kClassic.size()), 0, 2};
    if (head < rows.size() && readTable(rows, options_))
      consider(start, {end, penalty + length, table, true});
  } else if (isCellList) {
    consider(start, {start + 1, kListPenalty, readTable(rows.first(1), options_), true});
  }
  return isCellList;
}

void Cuts::considerGrid(size_t start, Vote vote, bool fillersAreRows) {
  const Row& first = rows_[start];
  if (first.filler != 0 && !vote.fits(first)) return;
  Outline outline = {start};
  while (std::ssize(outline.rows) < vote.size) {
    if (!outline.extend(rows_, vote, fillersAreRows)) return;
  }
  const auto mayBeRow = [&](const Row& row) { return row.filler != 0 && vote.fits(row); };
  if (fillersAreRows ? !suitsItsFillers(outline.rows, vote.split)
                     : std::none_of(&first, rows_.data() + outline.end, mayBeRow))
    return;
  if (options_.form != Form::kGrid && takesADivider(rows_, start, outline.end, vote)) return;
  const Surroundings around = {start > 0 && first.gapBefore == 0 && mayBeRow(rows_[start - 1]),
                               isClosed_ && outline.end == rows_.size()};
  auto [piece, fit] = readRows(outline.rows, vote, around, options_);
  if (fit == Fit::kClashes && around.hasMarginAbove && vote.split != kFields &&
      std::ranges::count(first.splits[vote.split], rows_[start - 1].filler) > 0) {
    piece =
        faultAt(first.place,
                "with the empty row above it, this grid has a row too many; without, it clashes",
                Layout::kGrid);
  }
  // Rows with a stray gap among them are taken for one grid. If that also clashes, they are rather
  // two grids that each lack a row or so, but still not two halves.
  constexpr Penalty kByFit[] = {{0, 0, 1}, {0, 0, 3}, {1, 0, 1}, {1, 1, 1}};
  const bool isRegular = outline.isRegular();
  Penalty penalty = isRegular             ? kByFit[static_cast<int>(fit)]
                    : fit < Fit::kClashes ? Penalty{1, 0, 2}
                                          : Penalty{2, 2, 5};
  if (!std::ranges::all_of(outline.rows, &Row::filler)) penalty.oddLines += outline.oddLines;
  const bool mayBeMargin =
      first.filler != 0 ? vote.split != kColumns : first.mayBeHeading() && fit != Fit::kSound;
  consider(start, {outline.end, penalty, std::move(piece), isRegular && !mayBeMargin});
}

// Up to two rows too many, unless a gap shows that they belong to another grid.
void Cuts::considerDamaged(size_t start, Vote vote) {
  const int size = std::max(vote.size, 2);
  const auto isLikeAFiller = [](Cell cell) { return isSurelyBlank(cell) && cell != '.'; };
  const bool fillersAreRows = std::ranges::any_of(rows_[start].splits[vote.split], isLikeAFiller);
  Outline outline = {start};
  for (int count = 1; count <= size + 2 && outline.extend(rows_, vote, fillersAreRows); ++count) {
    if (count == vote.size && count > 3) continue;
    if (count > size && (outline.gaps[size] > 0 || outline.gaps[count - size] > 0)) continue;
    if (outline.rows.back()->filler != 0 && (count > size || outline.gaps.back() > 0)) continue;
    Cut* cut =
        consider(start, {outline.end, {1, 1, 1 + std::abs(count - size) + outline.oddLines}});
    if (!cut) continue;
    cut->piece = count == vote.size
                     ? faultAt(rows_[start].place, "too few cells for a row", Layout::kGrid)
                     : readRows(outline.rows, vote, {}, options_).piece;
  }
}

// A line of 16 cells is a 4x4 puzzle or a row of a 16x16, and so for 36, 64, 81, 100 and 144. We
// write small puzzles packed, and the rows of large ones with spaces.
void Cuts::considerLine(size_t start) {
  const Row& row = rows_[start];
  Cells cells = row.likeliest();
  // An id before the cells counts up from line to line, or is no digit.
  const auto followsOn = [&](size_t at) {
    return at > 0 && at < rows_.size() &&
           rows_[at - 1].likeliest().size() == rows_[at].likeliest().size() &&
           countsOn(rows_[at - 1].likeliest()[0], rows_[at].likeliest()[0]);
  };
  if (cells.size() == kClassic.cellCount() + 1 && !row.isPacked &&
      (cells[0] > kMinusOne || followsOn(start) || followsOn(start + 1))) {
    cells.erase(cells.begin());
  }
  const bool fits = fitsAsPuzzle(cells, options_);
  const bool isTold = options_.form == Form::kLine || (options_.size() > 1 && fits);
  if (row.isProse || (cells.size() < kShortestCutLine && !isTold)) return;
  const bool repeats = repeatsAGiven(cells);
  // Two words are rather a row of givens and one of a map beside it.
  const bool isNoRow = isTold || (repeats && row.isPacked && cells.size() > 16 &&
                                  splitWords(row.text, " \t").size() != 2);
  const Penalty penalty = fits      ? Penalty{0, 0, repeats || row.isPacked ? 0 : 1}
                          : isNoRow ? kListPenalty
                                    : Penalty{1, 1, 3};
  consider(start, {start + 1, penalty, pieceOfGrid(cells, row.place, options_), fits && repeats});
}

}  // namespace sudoku
