#include "io/read/assembler.h"

#include "grid/clash.h"
#include "io/read/notations/notations.h"
#include "io/read/regions.h"

namespace sudoku {
namespace {

constexpr size_t kRowsOfMarks = kClassic.size();
constexpr size_t kMostRemarks = 100;  // that are kept for one puzzle

bool isPart(const Piece& piece) {
  return piece.role == Role::kRegions || piece.role == Role::kRules || piece.role == Role::kUnread;
}

// Givens, or what stands in their place. Null if there are only parts and titles.
const Piece* findPuzzle(const Entry& pieces) {
  const auto found = std::ranges::find_if(
      pieces, [](auto& piece) { return !isPart(piece) && piece.role != Role::kTitle; });
  return found == pieces.end() ? nullptr : &*found;
}

bool speaksOfRules(const Piece& piece) {
  return piece.title.statesRules() || (piece.title.saysPlain && piece.title.isSetting);
}

Entry rowsOfMarksIn(Entry pieces) {
  std::erase_if(pieces, [](const Piece& piece) { return piece.role != Role::kRowOfMarks; });
  return pieces;
}

// With more than one mark for a cell, a row has a digit twice in a column, and is no sound puzzle.
bool areSurelyMarks(const Entry& rows) {
  return rows.size() > 1 && std::ranges::any_of(rows, [](const Piece& row) {
           return std::ranges::count_if(row.cells, std::not_fn(mayBeBlank)) > kClassic.size();
         });
}

Entry cameLate(const Piece& piece) {
  return {faultAt(
      piece.place,
      "this came after the puzzle before it was answered without it; send each puzzle in one write",
      piece.layout)};
}

}  // namespace

void Assembler::add(Entry entry) {
  if (entry[0].role != Role::kTitle)
    return isPart(entry[0]) ? addPart(std::move(entry)) : addPuzzle(std::move(entry));
  // The pause parts it from the puzzle before, as an empty line would.
  entry[0].place.followsEmptyLine |= wasAnswered_ && titles_.empty();
  for (Piece& title : entry) {
    if (titles_.size() < (speaksOfRules(title) ? 2 : 1) * kMostRemarks)
      titles_.push_back(std::move(title));
  }
}

// Regions and other data belong to the puzzle above them, unless the input starts with them.
void Assembler::addPart(Entry entry) {
  Piece& part = entry[0];
  const bool isRegions = part.role == Role::kRegions;
  const Piece* puzzle = partsLead_ ? nullptr : findPuzzle(held_);
  const bool isOwnJigsaw = isRegions && puzzle && areWholeRegions(part.cells) &&
                           ((!puzzle->cells.empty() && rootOf(puzzle->cells.size()) > 0 &&
                             puzzle->cells.size() != part.cells.size()) ||
                            findPiece(held_, Role::kRegions));
  if (wasAnswered_ && !partsLead_) {
    hasSeenTrailer_ = true;
    addPuzzle(cameLate(part));
  } else if (isOwnJigsaw && endsInRegions_) {
    addPuzzle(
        {faultAt(part.place, "these regions follow other regions; put each after its own givens",
                 part.layout)});
  } else if (puzzle ? !isOwnJigsaw
                    : !held_.empty() && !findPuzzle(held_) &&
                          !(isRegions && findPiece(held_, Role::kRegions))) {
    hasSeenTrailer_ |= puzzle != nullptr;
    if (isRegions && !areWholeRegions(part.cells))
      part =
          unreadAt(part.place,
                   "this looks like regions or cages, but they are not all whole and of one size");
    join(std::move(entry));
    endsInRegions_ = held_.back().role == Role::kRegions;
  } else {
    // With no puzzle to belong to, a table is a grid that clashes.
    if (part.role == Role::kUnread && !part.cells.empty())
      part = {Role::kGivens, part.place, part.cells, "", part.layout};
    closeBelow(&part.place);
    start(std::move(entry));
  }
}

void Assembler::addPuzzle(Entry entry) {
  // The rows of a candidate line are evenly spaced, so a lost one does not take the next puzzle's.
  if (const Entry rows = entry[0].role == Role::kRowOfMarks ? rowsOfMarksIn(held_) : Entry();
      !rows.empty() && rows.size() < kRowsOfMarks &&
      (rows.size() == 1 ||
       entry[0].place.line - rows.back().place.line == rows[1].place.line - rows[0].place.line))
    return join(std::move(entry));

  const bool takesParts = !entry[0].cells.empty() && !findPiece(entry, Role::kRegions);
  if (takesParts && endsInRegions_) {
    // Regions between two grids are the second's if only they make it sound, and spoil the first.
    const Entry first(held_.begin(), held_.end() - 1);
    if (clashes(held_) && !clashes(first) && clashes(entry) && !clashes({held_.back(), entry[0]})) {
      Entry regions = {held_.back()};
      held_ = first;
      release();
      held_ = std::move(regions);
    }
  }
  const Piece* regions = findPiece(held_, Role::kRegions);
  if (!takesParts || held_.empty() || findPuzzle(held_) ||
      (regions && rootOf(regions->cells.size()) > 0 &&
       regions->cells.size() != entry[0].cells.size())) {
    closeBelow(&entry[0].place);
    return start(std::move(entry));
  }
  partsLead_ = true;
  if (regions && (!areWholeRegions(regions->cells) || clashes({*regions, entry[0]})))
    entry.push_back(faultAt(regions->place,
                            "these regions stand before a puzzle that they do not fit; if they are "
                            "its own, put them after it"));
  // The puzzles after it may be meant to have the same regions.
  if (regions)
    heading_.titles.push_back(titleAt({}, {.claims = {{std::string(kJigsawName), 0, false}}}));
  join(std::move(entry));
}

// The titles between the parts of a puzzle are its own.
void Assembler::join(Entry entry) {
  append(held_, std::exchange(titles_, {}));
  if (held_.size() < 10 * kMostRemarks) append(held_, std::move(entry));
}

// Gives the held puzzle the titles that close it, and leaves those that head the next. A title
// closes it if it stands nearer to it, or if nothing follows. Halfway, a name heads the next
// puzzle, and a setting does what the input's first did.
void Assembler::closeBelow(const Place* next) {
  Entry above;
  bool touchesLast = true;
  bool followsName = false;
  for (auto title = titles_.begin(); title != titles_.end() && (!held_.empty() || wasAnswered_);
       ++title) {
    const auto isApart = [](const Piece& piece) { return piece.place.followsEmptyLine; };
    touchesLast &= !isApart(*title);
    followsName |= !title->title.isSetting;
    const bool touchesNext =
        next && !next->followsEmptyLine && std::none_of(title + 1, titles_.end(), isApart);
    const bool closes =
        !next || (touchesLast == touchesNext ? !followsName && !rulesLead_ : touchesLast);
    // A remark may be a rule of either puzzle, in a code of its writer's own.
    if (speaksOfRules(*title) ? closes : closes || touchesLast) held_.push_back(*title);
    if (!speaksOfRules(*title) || !closes) above.push_back(*title);
    hasSeenTrailer_ |= closes && speaksOfRules(*title);
  }
  if (!held_.empty() || wasAnswered_) titles_ = std::move(above);
  if (wasAnswered_) {
    const auto late =
        std::ranges::find_if(held_, [](auto& piece) { return piece.title.statesRules(); });
    held_ = late == held_.end() ? Entry() : cameLate(*late);
  }
  release();
}

// A title that names a rule holds until the size changes, or a title of its own rank follows. Under
// "Sudoku X" and "Monday", the title "Tuesday" is of a lower rank, which two titles together are
// not. A comment is of lower rank than any title.
void Assembler::start(Entry entry) {
  const auto hasClaims = [](const Piece& piece) { return !piece.title.claims.empty(); };
  const bool isNew = std::ranges::any_of(titles_, hasClaims);
  const size_t cellCount = rootOf(entry[0].cells.size()) > 0 ? entry[0].cells.size() : 0;
  if (isNew || (cellCount > 0 && heading_.cellCount > 0 && cellCount != heading_.cellCount))
    heading_ = {};
  int subtitles = 0;
  for (const Piece& piece : titles_) {
    rulesLead_ |= speaksOfRules(piece);
    if (hasClaims(piece))
      heading_.titles.push_back(
          titleAt(piece.place, {.claims = piece.title.claims, .isComment = piece.title.isComment}));
    if (heading_.titles.empty()) continue;
    const bool counts = (!piece.title.isComment || heading_.titles.back().title.isComment) &&
                        std::ranges::any_of(piece.place.text, isLetter);
    subtitles = hasClaims(piece) ? 0 : subtitles + (counts ? 1 : 0);
    if (!isNew && (piece.title.saysPlain || subtitles > heading_.subtitles)) heading_ = {};
  }
  if (isNew) heading_.subtitles = subtitles;
  if (cellCount > 0 && !heading_.titles.empty()) heading_.cellCount = cellCount;
  held_ = std::move(entry);
  append(held_, std::exchange(titles_, {}));
  if (!isNew) append(held_, heading_.titles);
}

void Assembler::release() {
  wasAnswered_ = endsInRegions_ = false;
  Entry pieces = std::exchange(held_, {});
  if (pieces.empty()) return;
  if (!findPiece(pieces, Role::kRowOfMarks)) return records_.push_back(toRecord(pieces, options_));
  const Entry rows = rowsOfMarksIn(pieces);
  std::erase_if(pieces, [](const Piece& piece) { return piece.role == Role::kRowOfMarks; });
  Piece marks = {Role::kMarks, {rows[0].place.line}, {}, "", rows[0].layout};
  for (const Piece& row : rows) append(marks.cells, marksInSigns(row.cells));
  if (rows.size() < kRowsOfMarks) {
    marks = faultAt(marks.place,
                    formatted("these are {} rows of a folded candidate line, which needs {}",
                              rows.size(), kRowsOfMarks));
  }
  const bool areMarks = areSurelyMarks(rows) || !clashes({marks});
  for (Piece main : areMarks ? Entry{marks} : rows) {
    if (!areMarks) main.role = Role::kGivens;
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
  const bool lacksRows = rows.size() < kRowsOfMarks && areSurelyMarks(rows);
  // A rule that has come since may close this puzzle or head the next.
  const auto rule = std::ranges::find_if(titles_, speaksOfRules);
  const bool closes = rule != titles_.end() && !rulesLead_;
  const bool isInDoubt = closes && !rule->title.isSetting && rule->place.followsEmptyLine;
  if (held_.empty() || lacksRows || isInDoubt || (partsLead_ && !findPuzzle(held_))) return;
  const bool hasPuzzle = findPuzzle(held_) != nullptr;
  if (closes) {
    closeBelow(nullptr);
    titles_.clear();
  } else {
    append(held_, rule == titles_.end() ? titles_ : Entry());
    release();
  }
  wasAnswered_ = hasPuzzle;
}

void Assembler::close() {
  closeBelow(nullptr);
}

bool Assembler::makeWayForPlainLines() {
  if (!titles_.empty() || !heading_.titles.empty() || endsInRegions_ ||
      (!held_.empty() && !findPuzzle(held_)))
    return false;
  release();
  return true;
}

}  // namespace sudoku
