#pragma once

#include <memory>

#include "io/input.h"
#include "io/read/line_source.h"
#include "io/read_options.h"
#include "io/record.h"

namespace sudoku {

class Dispatcher;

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

  LineSource lines_;
  std::unique_ptr<Dispatcher> dispatcher_;
  bool takesPlainLines_;
};

// Overwrites `record`, with a failure unless the text is exactly one puzzle.
void readOnePuzzle(std::string_view text, Record& record);

}  // namespace sudoku
