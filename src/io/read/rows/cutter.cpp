#include "io/read/notations/notations.h"
#include "io/read/rows/cuts.h"

namespace sudoku {
namespace {

// So many are cut at once, and the last third of them is kept for the next time.
constexpr size_t kMostGridsHeld = 12;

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

void Cutter::add(Row row) {
  const Cells& cells = row.likeliest();
  const bool followsItsLike = !rows_.empty() && rows_.back().likeliest().size() == cells.size();
  const bool isSurelyPuzzle =
      cells.size() > kMaxSize + 1 ||
      (cells.size() > 1 && fitsAsPuzzle(cells, options_) &&
       (options_.size() > 0 || repeatsAGiven(cells)) &&
       (!followsItsLike || fitsAsPuzzle(rows_.back().likeliest(), options_)));
  if (isSurelyPuzzle && row.look == Look::kRow && row.filler == 0 && !row.isProse &&
      options_.allowsLines()) {
    cut(Rest::kNone);
    return give(pieceOfGrid(cells, row.place, options_));
  }
  // One short number may be a title, but several alike are rows.
  const bool isTriple = cells.size() == 3 && trimmed(row.text).size() > 3;
  if (followsItsLike && !row.isProse && !rows_.back().isProse && (cells.size() > 3 || isTriple)) {
    for (Row* each : {&row, &rows_.back()}) {
      if (each->look == Look::kHeading && columnsCounted(*each) == 0) each->look = Look::kRow;
    }
  }
  widest_ = std::clamp<size_t>(cells.size(), rows_.empty() ? kClassic.size() : widest_, kMaxSize);
  row.gapBefore = std::exchange(gap_, 0);
  row.comments = std::exchange(comments_, {});
  rows_.push_back(std::move(row));
  if (rows_.size() >= kMostGridsHeld * widest_) cut(Rest::kReady);
  if (rows_.size() >= kMostGridsHeld * widest_) cut(Rest::kNone);
}

void Cutter::addComment(Piece comment) {
  comments_.push_back(std::move(comment));
  if (rows_.empty() || comments_.size() > kMaxSize) cut(Rest::kNone);
}

void Cutter::cut(Rest rest) {
  if (!rows_.empty()) rows_.erase(rows_.begin(), rows_.begin() + giveOut(rest));
  if (!rows_.empty()) return;
  for (Piece& comment : std::exchange(comments_, {})) give(std::move(comment));
}

// Returns the number of rows that it is done with.
ptrdiff_t Cutter::giveOut(Rest rest) {
  Cuts cuts(rows_, rest == Rest::kNone, followsGrid_ || rows_[0].place.line == 1, options_);
  const size_t horizon = rest == Rest::kReady ? 2 * rows_.size() / 3 : rows_.size();
  size_t given = 0;
  Entry held;  // until a cut follows that no later row can change
  Tie tie;
  int lastNumber = 0;
  for (size_t start = 0; start < horizon || start < tie.end;) {
    std::vector<Cut>& best = cuts.bestAt(start);
    if (best.size() > 1 && start >= tie.end) tie = cuts.tieAt(start);
    Cut& cut = options_.form == Form::kSheet ? best.back() : best.front();
    if (cut.isUnfinished) break;
    const Row& first = rows_[start];
    const bool isTied = start < tie.end && (tie.hasDamage || options_.allowsLines());
    if (isTied && cut.piece && cut.piece->cause.empty()) {
      cut.piece =
          faultAt(first.place, std::string(tie.hasDamage ? kLostRow : kOpenStart), Layout::kGrid);
    }
    for (; start < cut.end; ++start) append(held, rows_[start].comments);
    if (cut.piece) {
      held.push_back(std::move(*cut.piece));
      held.back().place.followsEmptyLine = first.place.followsEmptyLine;
      lastNumber = 0;
    } else if (first.filler == 0) {
      held.push_back(titleOfHeading(first, lastNumber));
    }
    const bool isSettled =
        rest == Rest::kNotYet ? cut.isCertain && !isTied : rest == Rest::kNone || cut.piece;
    if (!isSettled) continue;
    for (Piece& piece : std::exchange(held, {})) give(std::move(piece));
    given = start;
  }
  return static_cast<ptrdiff_t>(given);
}

void Cutter::give(Piece piece) {
  if (piece.role != Role::kTitle) followsGrid_ = piece.layout == Layout::kGrid;
  sink_({std::move(piece)});
}

bool Cutter::holdsRows() const {
  return std::ranges::any_of(rows_,
                             [](auto& row) { return !row.mayBeHeading() && row.filler == 0; });
}

}  // namespace sudoku
