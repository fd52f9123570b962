#pragma once

#include <iconv.h>

#include "io/input.h"
#include "io/record.h"

namespace sudoku {

// The lines of an input, whatever their ends. UTF-16 is turned into UTF-8; other bytes are kept.
class LineSource {
 public:
  explicit LineSource(Input& input) : input_(input) {}

  // The line lasts until the next call. Throws IoError for binary data or an endless line.
  Read next(std::string_view& line, Wait wait);
  // That of the last line taken, from 1.
  uint64_t number() const { return number_; }

  // For a caller that finds the end of a line by itself, and then skips it, end included.
  std::string_view unread() const { return {buffer_.data() + start_, end_ - start_}; }
  void skipLine(size_t length) {
    start_ += length;
    ++number_;
  }

 private:
  void expect(bool holds, std::string_view fault) const;
  std::string_view findLine();
  bool fill(Wait wait);
  size_t decode(size_t count);

  Input& input_;
  bool isNarrow_ = false;  // it is known not to be UTF-16
  std::shared_ptr<std::remove_pointer_t<iconv_t>> utf16_;
  std::string undecoded_;
  std::string buffer_;
  size_t start_ = 0;
  size_t end_ = 0;
  size_t searched_ = 0;  // bytes after start_ that hold no line end
  uint64_t number_ = 0;
  bool afterReturn_ = false;
  bool ended_ = false;
};

}  // namespace sudoku
