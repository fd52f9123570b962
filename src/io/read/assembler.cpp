#include "io/read/assembler.h"

#include "grid/clash.h"
#include "io/read/notations/notations.h"
#include "io/read/regions.h"

namespace sudoku {
namespace {

constexpr size_t kRowsOfMarks = kClassic.size();
constexpr const char* kCameLate =
    "this came after the puzzle before it was answered without it; send each puzzle in one write";

bool isPart(const Piece& piece) {
  return piece.role == Role::kRegions || piece.role == Role::kRules || piece.role == Role::kUnread;
}

// Givens, or what stands in their place. Null if there are only parts and titles.
const Piece* findPuzzle(const Entry& pieces) {
  const auto isPuzzle = [](auto& piece) { return !isPart(piece) && piece.role != Role::kTitle; };
  const auto found = std::ranges::find_if(pieces, isPuzzle);
  return found == pieces.end() ? nullptr : &*found;
}

// One that is damaged may be of any size.
bool differInSize(const Piece& one, const Piece& other) {
  const int size = rootOf(one.cells.size());
  const int otherSize = rootOf(other.cells.size());
  return size > 0 && otherSize > 0 && size != otherSize;
}

bool isRowOfMarks(const Piece& piece) {
  return piece.role == Role::kRowOfMarks;
}

Entry rowsOfMarksIn(const Entry& pieces) {
  Entry rows;
  std::ranges::copy_if(pieces, std::back_inserter(rows), isRowOfMarks);
  return rows;
}

// With more than one mark for a cell, a row has a digit twice in a column, and is no sound puzzle.
bool areSurelyMarks(const Entry& rows) {
  const auto hasChoices = [](const Piece& row) {
    return std::ranges::count_if(row.cells, std::not_fn(mayBeBlank)) > kClassic.size();
  };
  return rows.size() > 1 && std::ranges::any_of(rows, hasChoices);
}

// The rows of a candidate line are evenly spaced, so a lost one does not take the next puzzle's.
bool continuesMarks(const Entry& rows, const Piece& next) {
  if (rows.size() < 2) return rows.size() == 1;
  const uint64_t step = rows[1].place.line - rows[0].place.line;
  return rows.size() < kRowsOfMarks && next.place.line == rows.back().place.line + step;
}

Piece unfoldMarks(const Entry& rows) {
  Piece marks = {Role::kMarks, {rows[0].place.line}, {}, "", rows[0].layout};
  for (const Piece& row : rows) append(marks.cells, marksInSigns(row.cells));
  if (rows.size() == kRowsOfMarks) return marks;
  return faultAt(marks.place,
                 formatted("these are {} rows of a folded candidate line, which needs {}",
                           rows.size(), kRowsOfMarks));
}

}  // namespace

void Assembler::add(Entry entry) {
  Piece& main = entry[0];
  if (main.role == Role::kTitle) {
    // An answer parts a puzzle from what follows, as an empty line would.
    main.place.followsEmptyLine |= wasAnswered_;
    scope_.add(std::move(main));
  } else if (isPart(main)) {
    addPart(std::move(entry));
  } else if (isRowOfMarks(main) && continuesMarks(rowsOfMarksIn(held_), main)) {
    join(std::move(entry));
  } else {
    addPuzzle(std::move(entry));
  }
}

// Parts belong to the puzzle above them, unless the input starts with them. But regions that cannot
// be that puzzle's are a jigsaw of their own.
bool Assembler::belongsToHeld(const Piece& part) const {
  const Piece* puzzle = findPuzzle(held_);
  if (held_.empty() || (puzzle && partsLead_)) return false;
  if (part.role != Role::kRegions) return true;
  if (!puzzle) return !findPiece(held_, Role::kRegions);
  return !areWholeRegions(part.cells) ||
         (!findPiece(held_, Role::kRegions) && !differInSize(part, *puzzle));
}

void Assembler::addPart(Entry entry) {
  Piece& part = entry[0];
  if (wasAnswered_ && !partsLead_) {
    hasSeenTrailer_ = true;
    start({faultAt(part.place, kCameLate, part.layout)});
  } else if (belongsToHeld(part)) {
    hasSeenTrailer_ |= findPuzzle(held_) != nullptr;
    if (part.role == Role::kRegions && !areWholeRegions(part.cells))
      part = unreadAt(part.place,
                      "this looks like cages, or regions that are not all whole and of one size");
    // One piece that is not read says enough.
    if (part.role == Role::kUnread && findPiece(held_, Role::kUnread)) entry.clear();
    join(std::move(entry));
    endsInRegions_ = held_.back().role == Role::kRegions;
  } else if (endsInRegions_ && part.role == Role::kRegions) {
    start({faultAt(part.place, "these regions follow other regions; put each after its own givens",
                   part.layout)});
  } else {
    // With no puzzle to belong to, a square table is a grid that clashes.
    if (part.role == Role::kUnread && !part.cells.empty())
      part = {Role::kGivens, part.place, part.cells, "", part.layout};
    start(std::move(entry));
  }
}

void Assembler::addPuzzle(Entry entry) {
  const bool isGrid =
      !entry[0].cells.empty() || entry[0].layout == Layout::kGrid;  // even if damaged
  const bool takesParts = isGrid && !findPiece(entry, Role::kRegions);
  if (takesParts && endsInRegions_) passOnRegions(entry);
  const Piece* regions = findPiece(held_, Role::kRegions);
  if (!takesParts || held_.empty() || findPuzzle(held_) ||
      (regions && differInSize(*regions, entry[0])))
    return start(std::move(entry));
  partsLead_ = true;
  if (regions && (!areWholeRegions(regions->cells) || clashes({*regions, entry[0]}))) {
    entry.push_back(faultAt(regions->place,
                            "these regions stand before a puzzle that they do not fit; if they are "
                            "its own, put them after it"));
  }
  // The puzzles after it may be meant to have the same regions.
  if (regions) scope_.hint(kJigsawName);
  join(std::move(entry));
}

// Regions between two grids are the second's if they make it sound, and would spoil the first.
void Assembler::passOnRegions(const Entry& next) {
  const Piece regions = held_.back();
  const Entry first(held_.begin(), held_.end() - 1);
  if (!clashes(held_) || clashes(first) || !clashes(next) || clashes({regions, next[0]})) return;
  held_ = first;
  release();
  held_ = {regions};
}

void Assembler::join(Entry entry) {
  append(held_, scope_.takeAll());
  append(held_, std::move(entry));
}

void Assembler::start(Entry entry) {
  finish(&entry[0].place);
  held_ = std::move(entry);
  append(held_, scope_.takeAbove(rootOf(held_[0].cells.size())));
}

void Assembler::finish(const Place* next) {
  if (held_.empty() && !wasAnswered_) return;
  const Entry below = scope_.takeBelow(next);
  const auto rule = std::ranges::find_if(below, &Title::statesRules, &Piece::title);
  hasSeenTrailer_ |= rule != below.end();
  if (!wasAnswered_) append(held_, below);
  if (wasAnswered_ && rule != below.end()) held_ = {faultAt(rule->place, kCameLate)};
  release();
}

// Rows that do not make a candidate line are each a puzzle.
void Assembler::release() {
  wasAnswered_ = endsInRegions_ = false;
  Entry pieces = std::exchange(held_, {});
  Entry mains = rowsOfMarksIn(pieces);
  if (mains.empty() && !pieces.empty()) return records_.push_back(toRecord(pieces, options_));
  if (!mains.empty() && (areSurelyMarks(mains) || !clashes({unfoldMarks(mains)})))
    mains = {unfoldMarks(mains)};
  std::erase_if(pieces, isRowOfMarks);
  for (Piece& main : mains) {
    if (isRowOfMarks(main)) main.role = Role::kGivens;
    Entry entry = {main};
    append(entry, pieces);
    records_.push_back(toRecord(entry, options_));
  }
}

bool Assembler::clashes(const Entry& pieces) const {
  const Record record = toRecord(pieces, options_);
  return record.failure || firstClash(record.puzzle);
}

void Assembler::pause() {
  const Entry rows = rowsOfMarksIn(held_);
  const bool hasPuzzle = findPuzzle(held_) != nullptr;
  if (held_.empty() || (partsLead_ && !hasPuzzle) ||
      (rows.size() < kRowsOfMarks && areSurelyMarks(rows)))
    return;
  const std::optional<Entry> below = scope_.takeBelowAtPause();
  if (!below) return;
  hasSeenTrailer_ |= std::ranges::any_of(*below, &Title::statesRules, &Piece::title);
  append(held_, *below);
  release();
  wasAnswered_ = hasPuzzle;
}

bool Assembler::makeWayForPlainLines() {
  if (!scope_.isEmpty() || endsInRegions_ || (!held_.empty() && !findPuzzle(held_))) return false;
  release();
  return true;
}

}  // namespace sudoku
