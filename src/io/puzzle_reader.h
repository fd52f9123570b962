#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/input.h"
#include "io/record.h"

namespace sudoku {

// What the user said about the files, in place of what we would work out.
struct ReadOptions {
  std::optional<Shape> shape;
  std::string symbols;
};

enum class Read : uint8_t { kRecord, kNothingYet, kEnded };

// Streams the puzzles of one input.
class PuzzleReader {
 public:
  PuzzleReader(Input& input, ReadOptions options) : input_(input), options_(std::move(options)) {}

  // Overwrites `record`, whose storage is reused. It never reads past a puzzle that is whole, so a
  // program may write one and wait for the answer. Throws IoError if the input cannot be read.
  Read next(Record& record, Wait wait);

 private:
  Read nextLine(std::string_view& line, Wait wait);

  Input& input_;
  ReadOptions options_;
  std::string buffer_;
  size_t position_ = 0;
  uint64_t line_ = 0;
  bool ended_ = false;
  Record partial_;
  int rows_ = 0;
};

}  // namespace sudoku
