#pragma once

#include <exception>
#include <memory>

#include "io/input.h"
#include "io/read/line_source.h"
#include "io/read_options.h"
#include "io/record.h"

namespace sudoku {

// Streams the puzzles of one input, in any of the forms of docs/formats.md.
class PuzzleReader {
 public:
  PuzzleReader(Input& input, ReadOptions options);
  ~PuzzleReader();

  // Overwrites `record`, whose storage is reused. It waits only briefly past a puzzle that is
  // whole, so a program may write one and wait for the answer. Throws IoError if the input cannot
  // be read.
  Read next(Record& record, Wait wait);

 private:
  struct Stages;

  Read nextOfAnyForm(Record& record, Wait wait);
  std::optional<Read> readLine(Record& record, Wait wait);
  Read awaitLine(std::string_view& line, Wait wait);
  bool readAhead(std::string_view line);
  void copyAhead(Record& record) const;
  void endPlainLines(const Record& last);

  LineSource lines_;
  std::unique_ptr<Stages> stages_;

  // Plain lines pass by the other stages. They are read one ahead, since a puzzle is known to be
  // whole once another follows it.
  Grid ahead_;
  bool hasAhead_ = false;     // it holds the last line taken
  bool isAheadNext_ = false;  // and the assembler has nothing to give out before it
  bool writerWaits_ = false;  // it has once fallen silent after a puzzle
  std::exception_ptr error_;  // thrown once the records before it are out
};

// Overwrites `record`, with a failure unless the text is exactly one puzzle.
void readOnePuzzle(std::string_view text, Record& record);

}  // namespace sudoku
