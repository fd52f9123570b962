#pragma once

#include <exception>
#include <memory>

#include "io/input.h"
#include "io/read/line_source.h"
#include "io/read_options.h"
#include "io/record.h"

namespace sudoku {

class Dispatcher;
class Joiner;

// Streams the puzzles of one input, in any of the forms of docs/formats.md.
class PuzzleReader {
 public:
  PuzzleReader(Input& input, ReadOptions options);
  ~PuzzleReader();

  // Overwrites `record`, whose storage is reused. It never waits past a puzzle that is whole, so a
  // program may write one and wait for the answer. Throws IoError if the input cannot be read.
  Read next(Record& record, Wait wait);

 private:
  Read nextOfAnyForm(Record& record, Wait wait);
  std::optional<Read> readLine(Record& record, Wait wait);
  bool readAhead(std::string_view line);
  void copyAhead(Record& record) const;
  void startPlainLines(Record& record);
  void endPlainLines(const Record& last);
  void passOn();

  LineSource lines_;
  std::unique_ptr<Dispatcher> dispatcher_;
  std::unique_ptr<Joiner> joiner_;

  // Plain lines pass by the dispatcher and the joiner. They are read one ahead, since a puzzle is
  // known to be whole once another follows it.
  Grid ahead_;
  bool hasAhead_ = false;     // it holds the last line taken
  bool isAheadNext_ = false;  // and the joiner has nothing to give out before it
  std::exception_ptr error_;  // thrown once the records before it are out
};

// Overwrites `record`, with a failure unless the text is exactly one puzzle.
void readOnePuzzle(std::string_view text, Record& record);

}  // namespace sudoku
