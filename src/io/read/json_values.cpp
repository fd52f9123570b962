#include "io/read/json_values.h"

#include <utility>

#include "io/read/field_names.h"
#include "io/read/label.h"
#include "io/read/one_line.h"
#include "io/read/rows_to_grid.h"
#include "io/read/variants/notations.h"
#include "io/read/variants/regions.h"

namespace sudoku {
namespace {

bool namesAnId(std::string_view key) {
  const std::string lower = lowerCase(key);
  return lower.ends_with("id") || contains(lower, "seed") || contains(lower, "hash") ||
         contains(lower, "time");
}

bool isSolutionOf(const Record& full, const Record& record) {
  const Grid& givens = record.puzzle.givens;
  const auto keeps = [](Digit digit, Digit given) {
    return digit != kBlank && (given == kBlank || given == digit);
  };
  return !full.failure && !record.failure && givens.filledCount() < givens.cellCount() &&
         std::ranges::equal(full.puzzle.givens.cells(), givens.cells(), keeps);
}

Record refuseHole(uint64_t line) {
  return refusal({line}, "this entry's puzzle is missing, null or empty");
}

bool isOpenPuzzle(const Record& record) {
  return !record.failure && record.puzzle.givens.filledCount() < record.puzzle.givens.cellCount();
}

}  // namespace

void JsonValues::open(bool isArray, uint64_t line) {
  if (!stack_.empty()) beginValue();
  Container opened;
  opened.isArray = isArray;
  opened.own.line = line;
  // A data frame names its columns once, and then has an array for each row.
  for (size_t up = 1; isArray && up <= std::min<size_t>(2, stack_.size()) && stack_.back().isList();
       ++up) {
    if (!opened.isTuple) opened.names = stack_[stack_.size() - up].columns;
    opened.isTuple = !opened.names.empty();
  }
  stack_.push_back(std::move(opened));
}

void JsonValues::beginValue() {
  Container& top = stack_.back();
  if (top.isTuple) top.key = top.tupleSize < top.names.size() ? top.names[top.tupleSize++] : "";
}

void JsonValues::addString(Place value) {
  beginValue();
  Container& top = stack_.back();
  std::string spaced(value.text);
  std::ranges::replace(spaced, '\n', '\t');
  const std::string text = toAscii(spaced);
  const bool mayBeCell = top.isList() && top.isArray;
  if (trimmed(text).empty() ||
      (mayBeCell && trimmed(text).size() < 4 && cellOf(trimmed(text)) != kNoCell)) {
    return addCell(cellOf(trimmed(text)), {value.line, text});
  }
  if (!top.isList() && namesPuzzle(top.key)) top.puzzleText = text;
  if (!top.isList() && namesRules(top.key)) {  // a column of a data frame
    top.rules.addText(top.key, text);
  } else if (!top.isList() && isLayout(text) && !namesPuzzle(top.key)) {
    top.rules.addText("regions", text);
  } else if (std::optional<Record> record = findPuzzle(text, {value.line, spaced})) {
    addRecord(std::move(*record));
  } else if (Row row = splitRow(text, options_);
             !row.isProse && row.likeliest().size() >= 4 &&
             (top.isList() || (fitsAsPuzzle(row.likeliest(), options_) && !namesAnId(top.key)))) {
    row.line = value.line;
    row.text = spaced;
    addRow(std::move(row));
  } else {
    top.label.add(findLabel(top.key, text));
    if (mayBeCell && top.names.size() <= kMaxSize) top.names.push_back(text);
    addCell(kNoCell, {value.line, text});
  }
}

void JsonValues::addLiteral(Place value) {
  beginValue();
  Container& top = stack_.back();
  if (!top.isList() && value.text.size() < 5) top.label.add(findLabel(top.key, value.text));
  if (top.key == "size") top.size = numberIn(cellOf(value.text));
  if (value.text == "true" || value.text == "false") {
    addNothing(value.line);
  } else if (value.text.size() >= 40) {  // a puzzle without its quotes
    addRecord(readPuzzleField(value.text, value, options_));
  } else {
    addCell(value.text == "null" ? kEmptyCell : cellOf(value.text), value);
  }
}

std::optional<Record> JsonValues::findPuzzle(std::string_view text, Place place) const {
  const Container& top = stack_.back();
  if (auto record = readNotation(text, place, options_)) return record;
  const auto words = splitWords(text, " \t,;|/");
  const bool isLong = text.size() >= 81 && words.size() >= 9 &&
                      std::ranges::count_if(text, isLower) < std::ssize(text) / 2;
  const bool isNamed = namesPuzzle(top.key) &&
                       (text.size() >= 16 || sideOf(text.size(), options_) > 0) &&
                       (words.size() == 1 || isLong);
  if (isNamed || (isLong && (!top.isArray || contains(text, '\t')) &&
                  consistsOf(text, std::string(kBlankSigns) + "123456789 \t,;|/"))) {
    return readPuzzleField(text, place, options_);
  }
  return findPuzzleInLine(text, place, options_);
}

void JsonValues::addCell(Cell cell, Place value) {
  Container& top = stack_.back();
  top.hasEmptyValue |= cell == kEmptyCell;
  addNothing(value.line);
  Row& own = top.own;
  if (!top.isArray || top.isTuple || own.splits[kWritten].size() > kMaxSize * kMaxSize) return;
  own.splits[kWritten].push_back(cell);
  if (own.text.size() < 1000) own.text.append(own.text.empty() ? "" : ",").append(value.text);
}

// A value without a puzzle, where there may be need of one.
void JsonValues::addNothing(uint64_t line) {
  Container& top = stack_.back();
  if (!top.isList()) {
    if (namesPuzzle(top.key)) top.lackingPuzzle = line;
    top.isEntry |= namesAnId(top.key);
  } else if (!top.puzzles.empty()) {
    top.puzzles.push_back(refuseHole(line));
  } else if (top.holes.size() <= kMaxSize * kMaxSize) {
    top.holes.push_back(line);
  }
}

void JsonValues::addRow(Row row) {
  Container& top = stack_.back();
  const Cells& cells = row.likeliest();
  const bool fits = cells.size() >= 16 && fitsAsPuzzle(cells, options_);
  // Among puzzles, a few cells are one that was cut short.
  const bool isWhole =
      top.isList() ? (fits && (options_.size() > 0 || repeatsAGiven(cells)) &&
                      (top.rows.empty() || fitsAsPuzzle(top.rows.back().likeliest(), options_))) ||
                         (!top.puzzles.empty() && cells.size() >= 9)
                   : fits || (cells.size() >= 16 && namesPuzzle(top.key));
  if (isWhole || cells.size() > kMaxSize)
    return addRecord(readWholePuzzle(cells, row.place(), options_));
  row.filler = 0;
  top.rows.push_back(std::move(row));
  if (top.rows.size() > 2 * kMaxSize) readRowsOf(top);
}

void JsonValues::addRecord(Record record) {
  Container& top = stack_.back();
  if (!top.isList() && namesSolution(top.key)) return top.solutions.push_back(std::move(record));
  if (top.isList() && top.puzzles.empty()) {
    // So this is a list of puzzles, and what came before were entries of it too.
    for (const uint64_t line : std::exchange(top.holes, {}))
      top.puzzles.push_back(refuseHole(line));
    for (const Record& lone : std::exchange(top.solutions, {}))
      top.puzzles.push_back(refuseHole(lone.line));
    for (const Row& row : std::exchange(top.rows, {})) {
      if (row.likeliest().size() >= 9)
        top.puzzles.push_back(readWholePuzzle(row.likeliest(), row.place(), options_));
    }
    std::ranges::stable_sort(top.puzzles, {}, &Record::line);
  }
  top.puzzles.push_back(std::move(record));
}

// They are small puzzles, a grid, or numbers that are neither.
void JsonValues::readRowsOf(Container& container) const {
  const std::vector<Row> rows = std::exchange(container.rows, {});
  if (rows.empty()) return;
  const int size = takeVote(rows, nullptr, options_).size;
  const bool isSquare = std::ssize(rows) == size;
  const auto fits = [&](const Row& row) {
    return row.likeliest().size() >= 16 && fitsAsPuzzle(row.likeliest(), options_);
  };
  if (std::ranges::all_of(rows, fits) && (!isSquare || rows[0].isPacked)) {
    for (const Row& row : rows)
      container.puzzles.push_back(readWholePuzzle(row.likeliest(), row.place(), options_));
  } else if (size >= 4 && (rows.size() > 2 || size > 25) && (container.isArray || isSquare)) {
    container.puzzles.push_back(readWholeGrid(rows, options_));
  }
}

void JsonValues::close() {
  Container closed = std::move(stack_.back());
  stack_.pop_back();
  Container& top = stack_.back();
  const Cells& cells = closed.own.splits[kWritten];
  const bool isEmpty = closed.isArray && cells.empty() && closed.rows.empty() &&
                       closed.puzzles.empty() && closed.holes.empty();
  if (top.key == "stats") return;  // our own, with a number for each cell
  if (!isEmpty && top.key.size() > 1 && closed.puzzles.empty()) top.label.add(findLabel(top.key));
  if (namesRules(top.key) && !top.isList()) {
    if (!isEmpty) top.rules.noteUnreadRules();
    return;
  }
  if (!closed.isTuple && std::ranges::any_of(closed.names, namesPuzzle) && closed.puzzles.empty()) {
    top.columns = std::move(closed.names);
    return;
  }
  if (closed.rows.empty() && closed.puzzles.empty() &&
      2 * std::ranges::count(cells, kNoCell) < std::ssize(cells)) {
    return addRow(std::move(closed.own));
  }
  readRowsOf(closed);
  choosePuzzles(closed);
  passOn(closed);
}

// Leaves in `puzzles` what the container stands for.
void JsonValues::choosePuzzles(Container& closed) const {
  Records& found = closed.puzzles;
  const bool isInList = stack_.back().isList();
  // In a list of lists such as [id, puzzle, rating], the other values are no lost puzzles.
  if (closed.isList() && isInList && stack_.size() > 1 &&
      std::ranges::count_if(found, isOpenPuzzle) == 1) {
    std::erase_if(found, [](const Record& record) { return record.fault == refuseHole(0).fault; });
  }
  // A full grid beside the puzzle that it completes is a solution, under any name.
  for (int full = 0; full < 2 && found.size() == 2 && (!closed.isList() || stack_.size() > 1);
       ++full) {
    if (!isSolutionOf(found[full], found[1 - full])) continue;
    closed.solutions.push_back(std::move(found[full]));
    found.erase(found.begin() + full);
  }
  if (options_.wantsSolutions && !closed.solutions.empty()) {
    found = std::move(closed.solutions);
  } else if (closed.rules.hasOwnRules() && !closed.puzzleText.empty() &&
             (found.empty() || (found.size() == 1 && found[0].failure))) {
    const Place place = {found.empty() ? closed.own.line : found[0].line, closed.puzzleText};
    found = {readPuzzleField(closed.puzzleText, place, closed.rules.optionsFrom(options_))};
  } else if (closed.rules.hasOwnRules() && found.empty() && isInList && closed.lackingPuzzle == 0) {
    found.push_back(closed.rules.withoutGivens(closed.own.line, closed.size, options_));
  }
  if (closed.hasEmptyValue && !closed.solutions.empty()) closed.lackingPuzzle = closed.own.line;
  if (found.empty() && closed.lackingPuzzle > 0) found.push_back(refuseHole(closed.lackingPuzzle));
}

// To the container around it.
void JsonValues::passOn(Container& closed) {
  Container& top = stack_.back();
  Records& found = closed.puzzles;
  if (found.empty() && top.isList() && stack_.size() > 1 && !closed.solutions.empty()) {
    if (!top.puzzles.empty()) return addNothing(closed.own.line);
    std::ranges::move(closed.solutions, std::back_inserter(top.solutions));
    return;
  }
  if (found.empty()) found = std::move(closed.solutions);
  if (found.empty()) {
    top.label.add(closed.label);
    top.rules.add(closed.rules);
    const bool isRemark =
        top.isList() && !closed.isList() && !closed.isEntry && !closed.key.empty();
    if (stack_.size() > 1 && !isRemark) addNothing(closed.own.line);
  }
  for (Record& record : found) {
    record.label.add(closed.label);
    if (!closed.rules.isEmpty()) closed.rules.applyTo(record);
    addRecord(std::move(record));
  }
}

}  // namespace sudoku
