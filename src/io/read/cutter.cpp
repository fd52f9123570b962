#include "io/read/cutter.h"

#include <algorithm>
#include <set>
#include <utility>

#include "io/read/cuts.h"
#include "io/read/one_line.h"

namespace sudoku {
namespace {

using enum Piece::Kind;

// In grids: how many are held at most, and how many must follow one before it is given out.
constexpr size_t kMostHeld = 12;
constexpr size_t kLookAhead = 4;

// Where all the cheapest ways that part at `start` have met again, and whether any of them
// supposes a damaged grid on the way.
std::pair<size_t, bool> endOfTie(Cuts& cuts, size_t start) {
  bool hasDamage = false;
  std::set<size_t> reached = {start};
  do {
    for (const Piece& piece : cuts.bestAt(reached.extract(reached.begin()).value())) {
      hasDamage |= piece.record.failure.has_value();
      reached.insert(piece.end);
    }
  } while (reached.size() > 1);
  return {*reached.begin(), hasDamage};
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
  if (isSurelyPuzzle && row.filler == 0 && !row.isProse && options_.allowsLines()) {
    return add(readWholePuzzle(cells, row.place(), options_));
  }
  // One short number may be a title, but several alike are rows.
  const bool isTriple = cells.size() == 3 && trimmed(row.text).size() > 3;
  if (followsItsLike && !row.isProse && !rows_.back().isProse && (cells.size() > 3 || isTriple)) {
    if (columnsCounted(row) == 0) row.mayBeHeading = false;
    if (columnsCounted(rows_.back()) == 0) rows_.back().mayBeHeading = false;
  }
  widest_ = std::clamp<size_t>(cells.size(), std::max<size_t>(widest_, kClassic.size()), kMaxSize);
  row.gapBefore = std::exchange(gap_, 0);
  rows_.push_back(std::move(row));
  const size_t most = kMostHeld * widest_;
  if (rows_.size() >= most) giveOut(Rest::kReady);
  if (rows_.size() >= most) close();
}

void Cutter::add(Record record) {
  close();
  followsGrid_ = false;
  out_.push_back(std::move(record));
}

void Cutter::pause() {
  giveOut(Rest::kNotReady);
}

void Cutter::close() {
  giveOut(Rest::kNone);
}

void Cutter::giveOut(Rest rest) {
  if (rows_.empty()) return;
  Cuts cuts(rows_, rest == Rest::kNone, followsGrid_ || rows_[0].line == 1, options_);
  const size_t horizon = rows_.size() - (rest == Rest::kReady ? kLookAhead * widest_ : 0);
  size_t given = 0;  // rows
  Records held;      // until a certain piece follows them
  size_t tieEnd = 0;
  bool hasDamage = false;
  for (size_t start = 0; start < horizon || start < tieEnd;) {
    std::vector<Piece>& best = cuts.bestAt(start);
    if (best.size() > 1 && start >= tieEnd) std::tie(tieEnd, hasDamage) = endOfTie(cuts, start);
    Piece& piece = options_.form == Form::kSheet ? best.back() : best.front();
    if (piece.kind == kUnfinished) break;
    const bool isTied = start < tieEnd && (hasDamage || options_.allowsLines());
    if (isTied && piece.kind != kSkipped && !piece.record.failure) {
      piece.record = !hasDamage
                         ? refuseOpenStart(rows_[start])
                         : refusal(rows_[start].place(),
                                   "this grid or its neighbour has lost or gained a row; put "
                                   "a title or an empty line between grids",
                                   Layout::kGrid);
    }
    if (piece.kind != kSkipped) held.push_back(std::move(piece.record));
    start = piece.end;
    if (rest == Rest::kNotReady && (piece.kind != kCertain || isTied)) continue;
    for (; !held.empty(); held.pop_front()) {
      followsGrid_ = held.front().layout == Layout::kGrid;
      out_.push_back(std::move(held.front()));
    }
    given = start;
  }
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<ptrdiff_t>(given));
  if (rows_.empty()) widest_ = 0;
}

}  // namespace sudoku
