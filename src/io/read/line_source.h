#pragma once

#include <iconv.h>

#include <memory>
#include <string>
#include <string_view>

#include "io/input.h"
#include "io/record.h"

namespace sudoku {

// The lines of an input, whatever their ends. UTF-16 is turned into UTF-8; other bytes are kept.
class LineSource {
 public:
  explicit LineSource(Input& input) : input_(input) {}
  ~LineSource();
  LineSource(const LineSource&) = delete;
  LineSource& operator=(const LineSource&) = delete;

  // The line lasts until the next call. Throws IoError for binary data or an endless line.
  Read next(std::string_view& line, Wait wait);

  // That of the last line taken, from 1.
  uint64_t number() const { return number_; }

  // For a caller that finds the end of a line by itself, and then skips it, end included.
  std::string_view unread() const { return {buffer_.get() + start_, end_ - start_}; }
  void skipLine(size_t length) {
    start_ += length;
    ++number_;
  }

 private:
  size_t findLineEnd();
  void refuseIfLong(std::string_view line) const;
  bool fill(Wait wait);
  void makeRoom(size_t bytes);
  void chooseEncoding();
  void decode();

  Input& input_;
  bool isEncodingChosen_ = false;
  iconv_t utf16_ = nullptr;
  std::string undecoded_;
  std::unique_ptr<char[]> buffer_;  // not a vector, which would clear pages we may never need
  size_t capacity_ = 0;
  size_t start_ = 0;
  size_t end_ = 0;
  size_t searched_ = 0;  // bytes after start_ that hold no line end
  uint64_t number_ = 0;
  bool afterReturn_ = false;
  bool ended_ = false;
};

}  // namespace sudoku
