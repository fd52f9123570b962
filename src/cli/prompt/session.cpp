#include "cli/prompt/session.h"

#include <utility>

#include "base/formatted.h"
#include "cli/prompt/advice.h"
#include "cli/prompt/walls.h"
#include "cli/refusal.h"
#include "core/solver.h"
#include "grid/marks.h"
#include "grid/names.h"
#include "rules/rule.h"

namespace sudoku::prompt {
namespace {

constexpr std::string_view kHelp =
    "Type a row spaced or packed, with 0 or . for a blank, or paste a whole puzzle.\n"
    "  r3c5=7      set row 3, column 5; r3c5=. blanks it\n"
    "  r3=ROW      retype row 3\n"
    "  cage 10 r1c1 r1c2, thermo r5c5 r5c6, antiknight\n"
    "              add a rule; the same cage with another sum corrects it\n"
    "  aabbccdde   a row of a map of cages or regions; sums follow as a=10 b=7\n"
    "  undo        take back the last change\n"
    "  show        draw the grid\n"
    "  marks       draw it with the candidates of each cell\n"
    "  hint        hold the answer back, and explain the next step\n"
    "  answer      show the answer that was held back\n"
    "  save FILE   save the puzzle; save! FILE may replace a file\n"
    "  clear       start again\n"
    "  quit        leave, as Ctrl-D does\n"
    "The arrow keys edit a line and bring back earlier ones.\n";

// A row that repeats givens of the last one, column for column, cannot be the next.
bool isLastRowAgain(const Sheet& sheet, int last, const std::vector<Digit>& row) {
  const Shape shape = sheet.givens.shape();
  int shared = 0;
  int changed = 0;
  for (int column = 0; column < shape.size(); ++column) {
    const Digit before = sheet.givens[shape.cellAt(last, column)];
    shared += before != kBlank && before == row[column];
    changed += before != row[column];
  }
  const bool clashed = std::ranges::any_of(clashingCells(sheet),
                                           [&](int cell) { return shape.rowOf(cell) == last; });
  return shared >= 2 && (clashed || changed <= 2);
}

}  // namespace

Session::Session(const Options& options, Sheet blank)
    : options_(options),
      screen_(options.quiet),
      responder_(options, screen_),
      blank_(std::move(blank)),
      sheet_(blank_) {}

std::string Session::question() const {
  const Sheet& sheet = sheetForRows();
  return sheet.stage == Stage::kTyping ? formatted("Row {}: ", sheet.nextRow() + 1) : "sudoku> ";
}

void Session::beginChange() {
  history_.push_back(sheet_);
  sheet_ = sheetForRows();
}

void Session::putRow(int row, const std::vector<Digit>& digits) {
  for (int column = 0; column < std::ssize(digits); ++column)
    sheet_.setGiven(sheet_.givens.shape().cellAt(row, column), digits[column]);
  sheet_.forgetProgress();
  sheet_.hasRow[row] = true;
  sheet_.lastRow = row;
}

void Session::takeRows(const std::vector<std::vector<Digit>>& rows) {
  beginChange();
  const Grid earlier = sheet_.position();
  auto digits = rows.begin();
  for (int row = 0; row < earlier.size() && digits != rows.end(); ++row) {
    if (sheet_.hasRow[row]) continue;
    if (!digits->empty()) putRow(row, *digits);
    ++digits;
  }
  review(earlier);
}

void Session::takeRow(const std::vector<Digit>& row) {
  const Sheet& sheet = sheetForRows();
  const int last = sheet.lastRow.value_or(0);
  const bool isAgain = sheet.lastRow && isLastRowAgain(sheet, last, row);
  if (!isAgain && sheet.missingRows() == 0) {
    return screen_.say(
        "All the rows are in. Retype one with r3=ROW, or type clear to start again.");
  }
  if (!isAgain) return takeRows({row});
  screen_.say(formatted("That looks like row {} again, so it takes its place.", last + 1));
  beginChange();
  putRow(last, row);
  review(Grid(sheet_.givens.shape()));
}

void Session::takePuzzle(const Record& record) {
  if (const auto refusal = refusalOf(options_, record.puzzle)) {
    return printMessage(*refusal);
  }
  for (const Claim& hint : record.notes ? record.notes->hints : std::vector<Claim>()) {
    if (hint.isNotice) screen_.note(formatted("Note that {}.", hint.name));
  }
  beginChange();
  if (sheet_.rowCount() > 0) screen_.note("This replaces the earlier grid; undo brings it back.");
  const bool wantsHints = sheet_.wantsHints;
  sheet_ = Sheet(record.puzzle.shape(), record.symbols);
  sheet_.givens = record.puzzle.givens;
  sheet_.ownRules = record.puzzle.ownRules;
  sheet_.marks = record.puzzle.marks;
  if (sheet_.marks) sheet_.entries = filledCells(record.puzzle);
  sheet_.hasRow.flip();
  sheet_.wantsHints = wantsHints;
  responder_.respond(sheet_);
}

void Session::leaveRowsBlank() {
  sheet_.hasRow.assign(sheet_.hasRow.size(), true);
}

// It is answered as soon as the rules settle it. Until then, more of them are likely to follow.
void Session::takeRules(const Variant& more) {
  constexpr double kSecondsToLook = 1;
  // After a proper puzzle has been answered, rules begin the next.
  Sheet next = sheet_.stage == Stage::kAnswered && sheet_.wasProper ? blank_ : sheet_;
  Variant variant = next.puzzle().rules()->variant();
  if (!more.regions.empty()) variant.regions = more.regions;
  for (const Clue& clue : more.clues) {
    std::erase_if(variant.clues, [&](const Clue& old) {
      return old.rule == clue.rule && old.cells == clue.cells;
    });
  }
  variant.add(more);
  if (const std::string fault = faultIn(variant, next.givens.shape()); !fault.empty())
    return screen_.say(formatted("Nothing was changed: {}.", fault));
  next.ownRules = Rules::of(next.givens.shape(), variant);
  if (const auto refusal = refusalOf(options_, next.puzzle())) return printMessage(*refusal);
  history_.push_back(std::exchange(sheet_, next));
  sheet_.forgetProgress();
  if (sheet_.rowCount() > 0 && sheet_.missingRows() > 0) return review(Grid(sheet_.givens.shape()));
  Limits limits = options_.limits;
  limits.seconds = kSecondsToLook;
  const Status status = Solver(nullptr, limits).run(sheet_.puzzle(), Goal::count(2)).status();
  if (status == Status::kUnique || status == Status::kNone) {
    leaveRowsBlank();
    return responder_.respond(sheet_);
  }
  if (sheet_.missingRows() == 0) sheet_.stage = Stage::kStuck;
  if (needsWalls(*sheet_.ownRules)) screen_.draw(sheet_, {});
  screen_.note(sheet_.missingRows() > 0
                   ? "Noted. Type more rules, the rows, or answer if there are no givens."
                   : "Noted. That does not settle it yet: type more rules, or answer.");
}

// After the givens have changed.
void Session::review(const Grid& earlier) {
  if (sheet_.missingRows() == 0) return responder_.respond(sheet_);
  const std::vector<int> clashing = clashingCells(sheet_);
  screen_.draw(sheet_, clashing);
  reportClashes(sheet_, earlier, screen_);
  if (!clashing.empty()) {
    screen_.note(formatted("Fix a cell marked ? with, say, {}=0; or undo; or go on.",
                           cellName(earlier.shape(), clashing.back())));
  }
  if (sheet_.missingRows() == 1 && !sheet_.wantsHints) {
    screen_.note("The answer follows this last row. For only a hint, type hint first.");
  }
}

void Session::obey(const std::vector<Instruction>& instructions) {
  const Instruction& instruction = instructions.front();
  switch (instruction.verb) {
    case Verb::kAnswer:
      return answer();
    case Verb::kClear:
      return clear();
    case Verb::kHelp:
      return writeToStandardError(kHelp);
    case Verb::kHint:
      return hint();
    case Verb::kMarks:
      return screen_.drawMarks(sheet_);
    case Verb::kQuit:
      hasQuit_ = true;
      return;
    case Verb::kSave:
    case Verb::kSaveOver:
      return saveSheet(sheet_, instruction.argument, instruction.verb == Verb::kSaveOver, options_,
                       screen_);
    case Verb::kSet:
      return set(instructions);
    case Verb::kShow:
      return show();
    case Verb::kUndo:
      return undo();
  }
}

void Session::set(const std::vector<Instruction>& instructions) {
  const Sheet before = sheet_;
  for (const Instruction& instruction : instructions) {
    const std::string fault = trySetting(instruction);
    if (fault.empty()) continue;
    sheet_ = before;
    return screen_.say(formatted("Nothing was changed: {}.", fault));
  }
  history_.push_back(before);
  if (sheet_.stage != Stage::kPlaying || sheet_.givens != before.givens) {
    sheet_.forgetProgress();
    return review(before.position());
  }
  if (sheet_.position().filledCount() == sheet_.givens.cellCount())
    return responder_.respond(sheet_);
  screen_.draw(sheet_, clashingCells(sheet_));
  reportClashes(sheet_, before.position(), screen_);
}

// The fault, if it fails.
std::string Session::trySetting(const Instruction& instruction) {
  const int size = sheet_.givens.size();
  const int column = instruction.column.value_or(1);
  if (std::min(instruction.row, column) < 1 || std::max(instruction.row, column) > size) {
    return formatted("rows and columns go from 1 to {}", size);
  }
  const Digits cells =
      readDigits(instruction.argument, instruction.column ? 1 : size, size, sheet_.symbols);
  if (!cells.fault.empty()) return cells.fault;
  if (!instruction.column) {
    putRow(instruction.row - 1, cells.digits);
    return "";
  }
  if (!sheet_.hasRow[instruction.row - 1])
    return formatted("row {} is still to come", instruction.row);
  const int cell = sheet_.givens.shape().cellAt(instruction.row - 1, column - 1);
  if (sheet_.stage == Stage::kPlaying && sheet_.givens[cell] == kBlank) {
    sheet_.entries[cell] = cells.digits.front();
  } else {
    sheet_.setGiven(cell, cells.digits.front());
  }
  return "";
}

void Session::show() const {
  screen_.drawAnyway(sheet_, clashingCells(sheet_));
  const std::shared_ptr<const Rules> rules = sheet_.puzzle().rules();
  for (const Clue& clue : rules->variant().clues) {
    if (clue.rule != &kCage) screen_.say(lineOf(clue, rules->shape()));
  }
}

void Session::undo() {
  if (history_.empty()) return screen_.say("There is nothing to undo.");
  // A wish for hints outlasts the rows: undo must not lead to an answer that was not wanted.
  const bool wantsHints = sheet_.wantsHints;
  sheet_ = std::move(history_.back());
  history_.pop_back();
  sheet_.wantsHints |= wantsHints && sheet_.stage == Stage::kTyping;
  if (sheet_.rowCount() > 0) screen_.draw(sheet_, clashingCells(sheet_));
  screen_.note("Undone.");
}

void Session::clear() {
  history_.push_back(std::exchange(sheet_, blank_));
  screen_.note("Cleared; undo brings the grid back.");
}

void Session::hint() {
  // After an answer the question is for the first row of another puzzle, and so is the hint.
  const bool isForAnother = sheet_.stage == Stage::kAnswered;
  if (isForAnother || sheet_.missingRows() == 0) beginChange();
  sheet_.wantsHints = true;
  if (sheet_.missingRows() == 0) {
    responder_.respond(sheet_);
    // A hint that only points at a mistake leaves nothing to undo, but that mistake.
    if (sheet_ == history_.back()) history_.pop_back();
    return;
  }
  screen_.say(formatted("The {}answer will be held back, and a hint follows the last row.",
                        isForAnother ? "next " : ""));
}

void Session::answer() {
  sheet_.wantsHints = false;
  if (sheet_.stage == Stage::kAnswered) return screen_.say("The answer has been given.");
  if (sheet_.rowCount() == 0 && sheet_.ownRules != blank_.ownRules) leaveRowsBlank();
  if (sheet_.missingRows() == 0) return responder_.respond(sheet_);
  screen_.say(formatted("The answer follows the last row: {} to go.", sheet_.missingRows()));
}

ExitCode Session::finish() {
  return responder_.finish(sheet_);
}

}  // namespace sudoku::prompt
