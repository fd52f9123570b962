#pragma once

#include <string>

#include "io/read/json.h"
#include "io/read/text_reader.h"

namespace sudoku {

// The one place that recognises a form. It hands each line to the reader for free text, or gathers
// a JSON value, an XML file or a block of janko.at for that form's parser.
class Dispatcher {
 public:
  Dispatcher(std::string inputName, ReadOptions options)
      : inputName_(std::move(inputName)), options_(std::move(options)), text_(options_, records_) {}

  // Throws IoError past a limit.
  void add(Place place);
  // No more input is ready, so what is whole must be given out.
  void pause() { text_.pause(); }
  void close();

  // For a run of plain lines that the caller reads by itself.
  void notePlainLines() {
    hasSigns_ = true;
    text_.notePlainLines();
  }

  bool holdsRows() const { return text_.holdsRows(); }
  Records& records() { return records_; }
  // Whether a line of 81 digits would be the next record, as the 9x9 that it seems.
  bool takesPlainLines() const;

 private:
  void refuseOtherFiles(std::string_view content, bool isFirst) const;
  void addToJson(std::string_view ascii, Place place);
  void closeJson();
  void closeBlock();
  void readAsText(std::string_view text, uint64_t line);
  void refuseIfLarge(const std::string& document, uint64_t line) const;

  std::string inputName_;
  ReadOptions options_;
  Records records_;
  TextReader text_;
  JsonText json_;
  std::string xml_;
  std::string block_;
  uint64_t blockLine_ = 0;
  uint64_t firstLine_ = 0;  // the first that is not empty
  bool hasSigns_ = false;
  Cell loneSign_ = 0;  // set while the input is only one sign, which is a 1x1 grid
};

}  // namespace sudoku
