// Rows that stand together may be several grids, with or without gaps, and any may have lost or
// gained a row. Each way to cut them is ranked by what must be supposed to have gone wrong, and the
// best is taken. So a fault stays in its own grid, since shifted grids would clash.
#include <set>

#include "io/read/notations/notations.h"
#include "io/read/rows/rows.h"

namespace sudoku {
namespace {

// Compared member by member.
struct Cost {
  int unsound = 0;   // grids that clash or are damaged
  int damaged = 0;   // those of them that cannot be read
  int oddLines = 0;  // lines that are skipped, missing or out of shape, and one for each grid

  auto operator<=>(const Cost&) const = default;
  Cost operator+(const Cost& more) const {
    return {unsound + more.unsound, damaged + more.damaged, oddLines + more.oddLines};
  }
};

// A line or two are rather headings, but three are a list.
constexpr Cost kHeadingCost = {0, 0, 2};
constexpr Cost kListCost = {0, 0, 5};

// No row in the usual signs is packed and this long, unless its grid is large.
constexpr size_t kShortestCutLine = 13;

struct Cut {
  size_t end;  // the row after its last
  Cost cost;
  std::optional<Piece> piece = {};  // nothing for rows that are skipped or unfinished
  bool isCertain = false;           // no later row is likely to change it
  bool isUnfinished = false;        // the other rows of its grid are yet to come
};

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
      oddLines += vote.fits(row) ? 0 : isTitle ? kListCost.oddLines : 1;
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

// Finds the best ways from each row to the end, once for each row that is reached.
class Cuts {
 public:
  Cuts(std::span<const Row> rows, bool isClosed, bool mayEndInNote, const ReadOptions& options)
      : rows_(rows), isClosed_(isClosed), mayEndInNote_(mayEndInNote), options_(options) {}

  // The first cuts of the best ways that start at this row. Two or more mean a tie.
  std::vector<Cut>& bestAt(size_t start) {
    if (!best_[start].empty()) return best_[start];
    const Row& row = rows_[start];
    const Vote vote =
        takeVote(rows_.subspan(start), start > 0 ? &rows_[start - 1] : nullptr, options_);
    const bool isTable = considerTable(start, vote);
    if (!isTable && options_.form != Form::kLine && (vote.size > 3 || options_.size() > 0)) {
      considerGrid(start, vote, true);
      if (row.filler == 0) considerGrid(start, vote, false);
    }
    if (row.filler != 0) {
      consider(start, {start + 1, {0, 0, 1}});
      return best_[start];
    }
    const bool isShortNumber = !row.isProse && row.likeliest().size() >= 4 && isDigit(row.text[0]);
    if (row.mayBeHeading() && (rows_.size() > 1 || mayEndInNote_ || !isShortNumber))
      consider(start, {start + 1, kHeadingCost});
    if (isTable) return best_[start];
    if (!isClosed_ && std::cmp_less(rows_.size() - start, vote.size))
      consider(start, {.end = rows_.size(), .cost = {0, 0, 4}, .isUnfinished = true});
    if (options_.allowsLines()) considerLine(start);
    if (best_[start].empty() || costs_[start].unsound > 0) considerDamaged(start, vote);
    if (best_[start].empty())
      consider(start, {start + 1, kListCost, unreadAt(row.place, "this is a list of cells")});
    return best_[start];
  }

  // Where all the best ways that part at `start` have met again, and whether any of them supposes a
  // damaged grid on the way.
  std::pair<size_t, bool> endOfTie(size_t start) {
    bool hasDamage = false;
    std::set<size_t> reached = {start};
    do {
      for (const Cut& cut : bestAt(reached.extract(reached.begin()).value())) {
        hasDamage |= cut.cost.damaged > 0;
        reached.insert(cut.end);
      }
    } while (reached.size() > 1);
    return {*reached.begin(), hasDamage};
  }

 private:
  // Returns the cut if it is among the best so far.
  Cut* consider(size_t start, Cut cut) {
    std::vector<Cut>& best = best_[start];
    if (!best.empty() && cut.cost > costs_[start]) return nullptr;
    if (cut.end < rows_.size()) bestAt(cut.end);
    const Cost cost = cut.cost + costs_[cut.end];
    if (!best.empty() && cost > costs_[start]) return nullptr;
    if (cost < costs_[start]) best.clear();
    costs_[start] = cost;
    return &best.emplace_back(std::move(cut));
  }

  // A table goes on to the next empty line. Unless it has a look of its own, its first rows must
  // show what it is, or it could swallow the grid above it; and a grid may follow those. Returns
  // whether the rows can be nothing else.
  bool considerTable(size_t start, Vote vote) {
    size_t end = start + 1;
    while (end < rows_.size() && !rows_[end].place.followsEmptyLine) ++end;
    const size_t size = std::max(vote.size, 3);
    std::optional<Piece> whole = readTable(rows_.subspan(start, end - start), options_);
    const bool isSure = whole && whole->role == Role::kFault;
    if (!isSure && end - start > size + 1) {
      std::optional<Piece> head = readTable(rows_.subspan(start, size), options_);
      if (!head) return false;
      consider(start, {start + size, kListCost, std::move(head), true});
    }
    if (whole)
      consider(start,
               {end, kListCost + Cost{0, 0, best_[start].empty() ? 0 : 2}, std::move(whole), true});
    return isSure;
  }

  // Whether the first or last row is a filler that may just as well part two grids.
  bool takesADivider(const Outline& outline, Vote vote) const {
    const auto touches = [&](const Row* filler, const Row* other) {
      return filler->filler != 0 && other >= rows_.data() && other < rows_.data() + rows_.size() &&
             std::max(filler, other)->gapBefore == 0 && other->look == Look::kRow &&
             other->filler == 0 && vote.fits(*other);
    };
    const Row* first = outline.rows.front();
    return options_.form != Form::kGrid && ((first != rows_.data() && touches(first, first - 1)) ||
                                            touches(outline.rows.back(), outline.rows.back() + 1));
  }

  void considerGrid(size_t start, Vote vote, bool fillersAreRows) {
    const Row& first = rows_[start];
    if (first.filler != 0 && !vote.fits(first)) return;
    Outline outline = {start};
    while (std::ssize(outline.rows) < vote.size) {
      if (!outline.extend(rows_, vote, fillersAreRows)) return;
    }
    const auto mayBeRow = [&](const Row& row) { return row.filler != 0 && vote.fits(row); };
    if (fillersAreRows ? !suitsItsFillers(outline.rows, vote.split) || takesADivider(outline, vote)
                       : std::none_of(&first, rows_.data() + outline.end, mayBeRow))
      return;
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
    // Rows with a stray gap among them are taken for one grid. If that also clashes, they are
    // rather two grids that each lack a row or so, but still not two halves.
    constexpr Cost kByFit[] = {{0, 0, 1}, {0, 0, 3}, {1, 0, 1}, {1, 1, 1}};
    const bool isRegular = outline.isRegular();
    const Cost cost = isRegular             ? kByFit[static_cast<int>(fit)]
                      : fit < Fit::kClashes ? Cost{1, 0, 2}
                                            : Cost{2, 2, 5};
    const bool isAllFillers = std::ranges::all_of(outline.rows, &Row::filler);
    const bool mayBeMargin =
        first.filler != 0 ? vote.split != kColumns : first.mayBeHeading() && fit != Fit::kSound;
    consider(start, {outline.end, cost + Cost{0, 0, isAllFillers ? 0 : outline.oddLines},
                     std::move(piece), isRegular && !mayBeMargin});
  }

  // Up to two rows too many, unless a gap shows that they belong to another grid.
  void considerDamaged(size_t start, Vote vote) {
    const int size = std::max(vote.size, 2);
    const bool fillersAreRows = std::ranges::any_of(rows_[start].splits[vote.split], [](Cell cell) {
      return isSurelyBlank(cell) && cell != '.';
    });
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
  void considerLine(size_t start) {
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
    const bool isNoRow = isTold || (repeats && row.isPacked && cells.size() > 16);
    const Cost cost = fits      ? Cost{0, 0, repeats || row.isPacked ? 0 : 1}
                      : isNoRow ? kListCost
                                : Cost{1, 1, 3};
    consider(start, {start + 1, cost, pieceOfGrid(std::move(cells), row.place, options_),
                     fits && repeats});
  }

  std::span<const Row> rows_;
  bool isClosed_;
  bool mayEndInNote_;
  const ReadOptions& options_;
  std::vector<std::vector<Cut>> best_ = std::vector<std::vector<Cut>>(rows_.size());
  std::vector<Cost> costs_ = std::vector<Cost>(rows_.size() + 1);
};

// Two numbers, on one line or two, may be the height and width of a box.
Piece titleOfHeading(const Row& row, int& lastNumber) {
  Title title = readTitle(row.text);
  const std::vector<std::string_view> words = splitWords(row.text, " \t");
  for (const std::string_view word : words) {
    const int number = words.size() <= 3 ? numberIn(cellOf(word)) : 0;
    if (number > 1 && lastNumber > 1) title.add({.boxHeight = lastNumber, .boxWidth = number});
    lastNumber = number;
  }
  return titleAt(row.place, std::move(title));
}

}  // namespace

void cutRows(std::vector<Row>& rows, Rest rest, bool mayEndInNote, const ReadOptions& options,
             Entry& out) {
  Cuts cuts(rows, rest == Rest::kNone, mayEndInNote, options);
  // Where more rows are ready, the last third may be cut otherwise once those are seen.
  const size_t horizon = rest == Rest::kReady ? 2 * rows.size() / 3 : rows.size();
  size_t given = 0;  // rows
  Entry held;        // until a certain cut follows them
  size_t tieEnd = 0;
  bool hasDamage = false;
  int lastNumber = 0;
  for (size_t start = 0; start < horizon || start < tieEnd;) {
    std::vector<Cut>& best = cuts.bestAt(start);
    if (best.size() > 1 && start >= tieEnd) std::tie(tieEnd, hasDamage) = cuts.endOfTie(start);
    Cut& cut = options.form == Form::kSheet ? best.back() : best.front();
    if (cut.isUnfinished) break;
    const Row& first = rows[start];
    const bool isTied = start < tieEnd && (hasDamage || options.allowsLines());
    if (isTied && cut.piece && cut.piece->cause.empty()) {
      cut.piece = !hasDamage ? refuseOpenStart(first)
                             : faultAt(first.place,
                                       "this grid or its neighbour has lost or gained a row; put a "
                                       "title or an empty line between grids",
                                       Layout::kGrid);
    }
    for (; start < cut.end; ++start) append(held, rows[start].comments);
    if (cut.piece) {
      cut.piece->place.followsEmptyLine = first.place.followsEmptyLine;
      held.push_back(std::move(*cut.piece));
      lastNumber = 0;
    } else if (first.filler == 0) {
      held.push_back(titleOfHeading(first, lastNumber));
    }
    if (rest == Rest::kNotYet ? !cut.isCertain || isTied : rest == Rest::kReady && !cut.piece)
      continue;
    append(out, std::exchange(held, {}));
    given = start;
  }
  rows.erase(rows.begin(), rows.begin() + static_cast<ptrdiff_t>(given));
}

}  // namespace sudoku
