#include "io/read/joiner.h"

#include <algorithm>
#include <utility>

#include "base/formatted.h"
#include "grid/clash.h"
#include "io/read/variants/pencil_marks.h"

namespace sudoku {
namespace {

constexpr size_t kRowsOfMarks = kClassic.size();

bool hasRegions(const Record& record) {
  return !record.failure && record.puzzle.ownRules &&
         !record.puzzle.ownRules->variant().regions.empty();
}

void refuse(Record& record, std::string cause) {
  record = refusal({record.line}, std::move(cause), record.layout);
}

}  // namespace

void Joiner::add(Record record) {
  if (!isRowOfMarks(record)) {
    closeRows();
    return record.mayBeRegions ? addRegions(std::move(record)) : addPuzzle(std::move(record));
  }
  // The rows of one puzzle are evenly spaced, so a lost row does not take the next puzzle's first.
  if (rows_.size() > 1 && record.line - rows_.back().line != rows_[1].line - rows_[0].line)
    closeRows();
  rows_.push_back(std::move(record));
  if (rows_.size() == kRowsOfMarks) closeRows();
}

// A pipe delivers a large file in pieces, which may end anywhere. So where the input is known to be
// in parts and has plainly broken off, the rest is worth waiting for.
void Joiner::pause(bool isInsideRecord) {
  if (rows_.size() > 1 && rowsHaveChoices()) return;
  closeRows();
  if (!(isInsideRecord && hasSeenPair_ && last_ == Kind::kGivens)) release();
}

void Joiner::close() {
  closeRows();
  release();
  last_ = Kind::kOther;
}

// With more than one mark for a cell, a row has a digit twice in a column, and is no sound puzzle.
bool Joiner::rowsHaveChoices() const {
  return std::ranges::any_of(
      rows_, [](const Record& row) { return row.puzzle.givens.filledCount() > kClassic.size(); });
}

void Joiner::closeRows() {
  if (rows_.empty()) return;
  const bool areMarks = rows_.size() > 1 && rowsHaveChoices();
  std::vector<Record> rows = std::exchange(rows_, {});
  if (rows.size() == kRowsOfMarks) {
    Record whole = joinRowsOfMarks(rows);
    if (areMarks || (!whole.failure && !firstClash(whole.puzzle)))
      return addPuzzle(std::move(whole));
  } else if (areMarks) {
    return addPuzzle(refusal(
        {rows[0].line}, formatted("these are {} rows of a folded candidate line, which needs {}",
                                  rows.size(), kRowsOfMarks)));
  }
  for (Record& row : rows) addPuzzle(std::move(row));
}

void Joiner::addPuzzle(Record record) {
  if (!takesPlainPuzzles() && !record.failure && record.puzzle.isPlain() &&
      record.puzzle.givens.size() == lastSize_) {
    refuse(*held_, "these regions stand before a puzzle; if they are its own, put them after it");
    refuse(record, "regions stand before this puzzle; if they are its own, put them after it");
  }
  const Kind kind = record.failure       ? Kind::kFailure
                    : hasRegions(record) ? Kind::kOther
                                         : Kind::kGivens;
  hold(std::move(record), kind);
}

void Joiner::addRegions(Record record) {
  const bool isSound = hasRegions(record) && record.puzzle.givens.filledCount() == 0;
  if (last_ == Kind::kGivens && (record.failure || record.puzzle.givens.size() == lastSize_)) {
    hasSeenPair_ = true;
    if (!held_) {
      refuse(record,
             "these regions came after the puzzle before them was answered without them; put them "
             "on its line");
    } else if (isSound) {
      held_->setRegions(record.puzzle.ownRules->variant().regions);
      held_->label.add(record.label);
      record = *std::exchange(held_, std::nullopt);
    } else {
      refuse(*held_, formatted("line {} looks like this puzzle's regions, which cannot be read",
                               record.line));
      refuse(record,
             "this looks like a jigsaw's regions, but they are not all whole and of one size; on "
             "one line after their givens, they get a closer look");
    }
    return hold(std::move(record), Kind::kPair);
  }
  if (isSound && (last_ == Kind::kPair || last_ == Kind::kFailure)) {
    refuse(record, last_ == Kind::kPair
                       ? "these regions follow other regions; put each after its own givens"
                       : "these regions follow a puzzle that could not be read");
    return hold(std::move(record), Kind::kPair);
  }
  hold(std::move(record), isSound ? Kind::kLayout : Kind::kOther);
}

void Joiner::hold(Record record, Kind kind) {
  release();
  last_ = kind;
  lastSize_ = record.puzzle.givens.size();
  held_ = std::move(record);
}

void Joiner::release() {
  if (held_) out_.push_back(std::move(*held_));
  held_.reset();
}

}  // namespace sudoku
