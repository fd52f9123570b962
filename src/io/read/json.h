// JSON and JSON Lines.
#pragma once

#include <string>
#include <string_view>

#include "io/read/records.h"
#include "io/read_options.h"

namespace sudoku {

// Gathers the lines of one JSON value.
class JsonText {
 public:
  static bool startsAt(std::string_view line);

  bool isEmpty() const { return text_.empty(); }
  bool isWhole() const { return depth_ <= 0; }
  // Whether the line starts the next record of JSON Lines, although this one is not whole.
  bool isCutOffBy(std::string_view line) const;

  void add(Place place);
  const std::string& text() const { return text_; }
  uint64_t firstLine() const { return firstLine_; }
  size_t deepest() const { return deepest_; }

 private:
  std::string text_;
  uint64_t firstLine_ = 0;
  int64_t depth_ = 0;
  int64_t deepest_ = 0;
};

// False, with nothing added, if the text is no JSON but may be arrays in some other language, or is
// a single row; it is then to be read as text.
bool readJson(const JsonText& json, const ReadOptions& options, Records& out);

}  // namespace sudoku
