#include "io/read/assembler.h"

namespace sudoku {
namespace {

constexpr size_t kMostRemarks = 100;  // that are kept for one puzzle

bool speaksOfRules(const Piece& piece) {
  return piece.title.statesRules() || (piece.title.saysPlain && piece.title.isSetting);
}

}  // namespace

void Scope::add(Piece title) {
  if (titles.size() < kMostRemarks || speaksOfRules(title)) titles.push_back(std::move(title));
}

// A title belongs to the puzzle that no empty line parts it from. Halfway between two, a name heads
// the next, and a setting does as the settings before it have done.
Entry Scope::takeBelow(const Place* next) {
  const auto isApart = [](const Piece& title) { return title.place.followsEmptyLine; };
  ptrdiff_t gapsAfter = count_if(titles, isApart) + (!next || next->followsEmptyLine);
  bool touchesLast = true;
  bool followsName = false;
  Entry below;
  for (Piece& title : takeAll()) {
    gapsAfter -= isApart(title) ? 1 : 0;
    touchesLast &= !isApart(title);
    followsName |= !title.title.isSetting;
    const bool isHalfway = touchesLast == (gapsAfter == 0);
    const bool closes = !next || (isHalfway ? !followsName && !rulesLead : touchesLast);
    // A remark may be a rule of either puzzle, in a code of its writer's own.
    const bool isRemark = !speaksOfRules(title);
    if (closes || (isRemark && touchesLast)) below.push_back(title);
    if (!closes || isRemark) titles.push_back(std::move(title));
  }
  return below;
}

std::optional<Entry> Scope::takeBelowAtPause() {
  const auto rule = find_if(titles, speaksOfRules);
  if (rule == titles.end()) return titles;
  const bool touchesLast = !rule->place.followsEmptyLine;
  if (rulesLead) return rule->title.isSetting && touchesLast ? takeAll() : Entry();
  return rule->title.isSetting || touchesLast ? std::optional(takeAll()) : std::nullopt;
}

// A title that names a rule holds until the size changes, or a title of its own rank follows. Under
// "Sudoku X" and "Monday", the title "Tuesday" is of a lower rank, which two titles together are
// not. A comment is of lower rank than any title.
Entry Scope::takeAbove(int size) {
  Entry above = takeAll();
  const auto hasClaims = [](const Piece& piece) { return !piece.title.claims.empty(); };
  const bool isNew = any_of(above, hasClaims);
  if (isNew || (size > 0 && sizeHeaded > 0 && size != sizeHeaded)) heading = {};
  int count = 0;
  for (const Piece& piece : above) {
    rulesLead |= speaksOfRules(piece);
    append(heading.claims, piece.title.claims);
    if (hasClaims(piece)) heading.isComment = piece.title.isComment;
    const bool counts =
        (heading.isComment || !piece.title.isComment) && any_of(piece.place.text, isLetter);
    count = hasClaims(piece) ? 0 : count + (counts ? 1 : 0);
    if (!isNew && (piece.title.saysPlain || count > subtitles)) heading = {};
  }
  if (size > 0 || isNew) sizeHeaded = size;
  if (isNew || heading.claims.empty()) subtitles = isNew ? count : 0;
  if (!isNew && !heading.claims.empty()) above.push_back(titleAt({}, heading));
  return above;
}

}  // namespace sudoku
