#pragma once

#include <stdexcept>
#include <string>

#include "grid/outcome.h"

namespace sudoku {

// In a batch the highest wins, except that a failed write is always kBadInputOrOutput.
enum class ExitCode : uint8_t {
  kAnswered = 0,
  kUsage = 1,
  kNoSquareRoot = 2,
  kBadInputOrOutput = 3,
  kNoSolution = 4,
  kUnknown = 5,
  kInterrupted = 130,
};

constexpr ExitCode exitCodeFor(Status status) {
  switch (status) {
    case Status::kNone:
      return ExitCode::kNoSolution;
    case Status::kInvalid:
      return ExitCode::kBadInputOrOutput;
    case Status::kUnknown:
      return ExitCode::kUnknown;
    default:
      return ExitCode::kAnswered;
  }
}

// The command line asks for something that cannot be done.
class UsageError : public std::runtime_error {
 public:
  explicit UsageError(const std::string& message, ExitCode code = ExitCode::kUsage)
      : std::runtime_error(message), code_(code) {}

  ExitCode code() const { return code_; }

 private:
  ExitCode code_;
};

}  // namespace sudoku
