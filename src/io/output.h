#pragma once

#include <sys/stat.h>

#include <string>
#include <string_view>

namespace sudoku {

// Waits for room if the descriptor does not block. False, with errno set, on failure.
bool writeAll(int descriptor, std::string_view text);

bool isStandardOutput(const struct stat& file);

// Standard output, or a file that is replaced only by commit(). Nothing is buffered here: callers
// write a batch at a time, and a waiting reader gets it at once. Failures throw IoError.
class Output {
 public:
  // An empty path or "-" is standard output.
  explicit Output(const std::string& path = "");
  ~Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  void write(std::string_view text);
  void commit();

  bool isTerminal() const;
  bool hasDraft() const { return !draft_.empty(); }
  // Whether commit() would replace the file at `path`; "-" is standard input.
  bool wouldReplace(const std::string& path) const;

 private:
  std::string name_ = "standard output";
  std::string destination_;
  std::string draft_;  // beside the destination, so that renaming it is atomic
  int descriptor_ = 1;
  bool ownsDescriptor_ = false;
};

}  // namespace sudoku
