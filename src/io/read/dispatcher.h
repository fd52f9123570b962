#pragma once

#include <string>

#include "io/read/json.h"
#include "io/read/text_reader.h"

namespace sudoku {

// Hands the lines of an input to the reader for text, JSON or XML, and keeps what they find.
class Dispatcher {
 public:
  Dispatcher(std::string inputName, ReadOptions options)
      : inputName_(std::move(inputName)), options_(std::move(options)), text_(options_, records_) {}

  // Throws IoError past a limit.
  void add(Place place);
  // No more input is ready, so what is whole must be given out.
  void pause() { text_.pause(); }
  void close();

  // Notes a plain line that the caller has read by itself.
  void skipPlainLine() { hasSigns_ = true; }

  Records& records() { return records_; }
  // Whether a line of 81 digits would be the next record, as the 9x9 that it seems.
  bool takesPlainLines() const;

 private:
  void closeJson();
  void refuseIfLarge(const std::string& document, uint64_t line) const;

  std::string inputName_;
  ReadOptions options_;
  Records records_;
  TextReader text_;
  JsonText json_;
  std::string xml_;
  uint64_t firstLine_ = 0;  // the first that is not empty
  bool hasSigns_ = false;
  Cell loneSign_ = 0;  // set while the input is only one sign, which is a 1x1 grid
};

}  // namespace sudoku
