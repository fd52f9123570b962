#pragma once

#include <optional>
#include <string_view>

#include "io/read/grid_gatherer.h"

namespace sudoku {

// Tells the lines of a text file apart: puzzles, rows, rules, headers, titles and comments.
class TextReader {
 public:
  TextReader(const ReadOptions& options, Records& out)
      : options_(options), out_(out), grids_(options, found_) {}

  // `ascii` is the place's text after toAscii.
  void add(std::string_view ascii, Place place);
  void pause();
  void close();

  // Whether a line of 81 digits would be a puzzle, and nothing before it is still to be given out.
  bool isAtRest() const { return grids_.isEmpty() && variant_.empty() && !inSavedState_; }

 private:
  // Which field of a CSV file holds the puzzle.
  struct Header {
    char delimiter;
    size_t puzzle;
    size_t wanted;  // the same, or the solution
    size_t width;
  };

  void classify(std::string_view line, Place place);
  bool takeSection(std::string_view line);
  bool takeHeader(std::string_view line);
  std::optional<Record> findPuzzle(std::string_view line, Place place) const;
  bool takeRow(std::string_view line, Place place);
  void takeTitle(std::string_view line);
  void noteVariant(std::string_view title);
  void giveOut();

  const ReadOptions& options_;
  Records& out_;
  Records found_;
  GridGatherer grids_;
  std::optional<Header> header_;
  std::string_view variant_;
  int variantSize_ = 0;  // that of the puzzles it has been applied to
  int lastNumber_ = 0;   // a title that was only a number
  bool inSavedState_ = false;
};

}  // namespace sudoku
