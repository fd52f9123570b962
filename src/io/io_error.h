#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace sudoku {

// A whole file cannot be read or written. The message names it.
class IoError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  static IoError fromErrno(const std::string& what) {
    return IoError(what + ": " + std::generic_category().message(errno));
  }
};

}  // namespace sudoku
