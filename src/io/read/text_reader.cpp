#include "io/read/text_reader.h"

#include <utility>

#include "io/read/label.h"
#include "io/read/line_kinds.h"
#include "io/read/one_line.h"

namespace sudoku {

void TextReader::add(std::string_view ascii, Place place) {
  classify(withoutCodeTags(ascii), place);
  giveOut();
}

void TextReader::add(Records records) {
  close();
  found_ = std::move(records);
  giveOut();
}

void TextReader::pause() {
  cutter_.pause();
  giveOut();
}

void TextReader::close() {
  cutter_.close();
  giveOut();
}

void TextReader::classify(std::string_view line, Place place) {
  if (takeSection(trimmed(line))) return;
  const std::string_view content = withoutComment(line, options_);
  // "#12 PUZZLE" is a puzzle with a number, not one that was struck out.
  const bool isNumbered =
      line.size() > 1 && line[0] == '#' && isDigit(line[1]) && line.find_first_of(" \t:,") < 10;
  const bool isComment = content.size() < line.size() && trimmed(content).empty();
  std::optional<Record> record;
  if (isRule(line, options_) && !isComment) {
    cutter_.addGap();
  } else if (auto header = isComment ? std::nullopt : CsvHeader::parse(line, options_)) {
    close();
    header_ = std::move(header);
    titleLine_ = place.line;
  } else if ((!isComment || isNumbered) && (record = findPuzzle(line, place))) {
    followsOtherBlanks_ = line.find_first_of("-_*") == std::string_view::npos;
    cutter_.add(std::move(*record));
  } else if (isComment) {
    cutter_.addGap();
    noteLabel(line, true);
    titleLine_ = place.line;
  } else {
    takeRow(line, options_.symbols.empty() ? withoutLead(content) : content, place);
  }
}

// SadMan's files go on with the player's progress, which looks like more puzzles.
bool TextReader::takeSection(std::string_view line) {
  if (!inSavedState_ && !line.starts_with('[')) return false;
  const std::string name = lowerCase(line);
  const bool isSection = name == "[state]" || name.starts_with("[pencilmark") ||
                         name == "[colours]" || name == "[colors]";
  if (isSection) close();
  const auto isOfAWord = [](char sign) { return isLetter(sign) && sign != 'x'; };
  inSavedState_ = isSection || (inSavedState_ && std::ranges::none_of(name, isOfAWord));
  return inSavedState_;
}

std::optional<Record> TextReader::findPuzzle(std::string_view line, Place place) const {
  if (auto word = readFailureWord(trimmed(line, " \t,;\""), place.line)) return word;
  if (isErrorValue(trimmed(line)) && line.size() < 9) {
    return refusal(place, "a spreadsheet's error stands here in place of a puzzle");
  }
  if (!options_.allowsLines()) return std::nullopt;
  if (auto record = header_ ? header_->read(line, place, options_) : std::nullopt) return record;
  // A long line of dashes is an empty puzzle, unless it underlines a title, or parts grids or
  // lines that have other blanks.
  const bool isUnderTitle = titleLine_ > 0 && titleLine_ + 1 == place.line;
  if (consistsOf(line, " -_*|") &&
      (cutter_.isAmongGrids() || isUnderTitle || followsOtherBlanks_) &&
      options_.form != Form::kLine) {
    return std::nullopt;
  }
  return findPuzzleInLine(line, place, options_);
}

// `content` is the line without its lead and comment.
void TextReader::takeRow(std::string_view line, std::string_view content, Place place) {
  Row row = splitRow(content, options_);
  const bool isBare = row.likeliest().empty();
  if (isBare || (row.filler != 0 && row.likeliest().size() < 4 &&
                 std::ssize(row.likeliest()) != options_.size())) {
    return cutter_.addGap();
  }
  const Look look = lookOf(content, row, options_);
  const bool needsFields = options_.form == Form::kSheet || options_.form == Form::kCsv;
  if (look == Look::kUnknownData) {
    return cutter_.add(
        refusal(place, "this looks like data, but is no puzzle or row that is read"));
  }
  if (look == Look::kRow && needsFields && row.filler == 0 && row.splits[kFields].empty()) {
    return cutter_.add(refusal(place, "this is not a cell a field, as --input says"));
  }
  if (look == Look::kTitle || (row.isProse && !findLabel(line).empty())) {
    close();
    noteLabel(line, false);
    titleLine_ = place.line;
    return;
  }
  row.line = place.line;
  row.text = place.text;
  row.mayBeHeading = look == Look::kHeading;
  if (row.mayBeHeading) {
    noteBoxes(content);
  } else if (row.filler == 0) {
    row.boxes = std::exchange(boxes_, std::nullopt);
    lastNumber_ = 0;
  }
  cutter_.add(std::move(row));
}

// Two numbers, on one line or two, may be the height and width of a box.
void TextReader::noteBoxes(std::string_view heading) {
  const std::vector<std::string_view> words = splitWords(heading, " \t");
  for (const std::string_view word : words) {
    const int number = words.size() <= 3 ? numberIn(cellOf(word)) : 0;
    if (number > 1 && lastNumber_ > 1 && number * lastNumber_ <= kMaxSize) {
      boxes_ = Shape(lastNumber_, number);
    }
    lastNumber_ = number;
  }
}

// A label holds until the puzzles' size changes, or a title of its own rank follows them. Under
// "Sudoku X" and "Monday", the title "Tuesday" is of a lower rank, which two titles together are
// not. A comment is of lower rank than any title.
void TextReader::noteLabel(std::string_view title, bool isComment) {
  const Label named = findLabel(title);
  if (named.empty() && (label_.empty() || std::ranges::none_of(title, isLetter))) return;
  named.empty() ? pause() : close();
  if (named.empty()) {
    const bool isPlain = saysPlain(title);
    if (!cutter_.isEmpty() || (isComment && !isLabelAComment_ && !isPlain)) return;
    if (labelledSize_ == 0) {
      ++subtitles_;
      return;
    }
    if (++titlesSincePuzzle_ <= subtitles_ && !isPlain) return;
  }
  // Labels on neighbouring lines add up.
  if (labelledSize_ != 0) label_ = {};
  label_.add(named);
  isLabelAComment_ = isComment;
  subtitles_ = labelledSize_ = 0;
}

void TextReader::giveOut() {
  for (; !found_.empty(); found_.pop_front()) {
    Record& record = found_.front();
    titlesSincePuzzle_ = 0;
    if (!label_.empty() && !record.failure) {
      if (labelledSize_ != 0 && labelledSize_ != record.puzzle.givens.size()) label_ = {};
      labelledSize_ = record.puzzle.givens.size();
      record.label.add(label_);
    }
    out_.push_back(std::move(record));
  }
}

}  // namespace sudoku
