#pragma once

#include <optional>
#include <string_view>

#include "io/read/csv.h"
#include "io/read/cutter.h"

namespace sudoku {

// Accounts for each line of a text: it is a puzzle, a row, a title, a comment, a header or a rule,
// or else it is refused.
class TextReader {
 public:
  TextReader(const ReadOptions& options, Records& out)
      : options_(options), out_(out), cutter_(options, found_) {}

  // `ascii` is the place's text after toAscii.
  void add(std::string_view ascii, Place place);
  void pause();
  void close();
  // Records that another parser has read from the next lines. A title above holds for them too.
  void add(Records records);
  void notePlainLines() { followsOtherBlanks_ = true; }

  bool holdsRows() const { return !cutter_.isEmpty(); }

  // Whether a line of 81 digits would be a puzzle, and nothing before it is still to be given out.
  bool isAtRest() const {
    return cutter_.isEmpty() && label_.empty() && !inSavedState_ &&
           !(header_ && header_->hasRules());
  }

 private:
  void classify(std::string_view line, Place place);
  bool takeSection(std::string_view line);
  std::optional<Record> findPuzzle(std::string_view line, Place place) const;
  void takeRow(std::string_view line, std::string_view content, Place place);
  void noteBoxes(std::string_view heading);
  void noteLabel(std::string_view title, bool isComment);
  void giveOut();

  const ReadOptions& options_;
  Records& out_;
  Records found_;
  Cutter cutter_;
  std::optional<CsvHeader> header_;
  std::optional<Shape> boxes_;  // for the next grid
  int lastNumber_ = 0;          // a heading that was only a number
  uint64_t titleLine_ = 0;      // the last with a title, comment or header
  Label label_;
  int labelledSize_ = 0;  // that of the puzzles that the label has been given to
  int subtitles_ = 0;     // titles between the label and its first puzzle
  int titlesSincePuzzle_ = 0;
  bool isLabelAComment_ = false;
  bool followsOtherBlanks_ = false;  // the last one-line puzzle had no dashes or the like
  bool inSavedState_ = false;
};

}  // namespace sudoku
