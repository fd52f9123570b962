#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "engines/stop.h"

namespace sudoku {

// The text of the progress line: a bar and the time left if the share done is known.
std::string progressLine(uint64_t puzzles, std::optional<double> shareDone, double seconds);

// A line on standard error that appears once a run has lasted a while, and is gone at its end.
class Progress {
 public:
  // It shows nothing, and starts no thread, unless it is wanted and standard error is a terminal.
  explicit Progress(bool wanted);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void update(uint64_t puzzles, std::optional<double> shareDone);

  // Keeps the line off the terminal while the lock is held.
  [[nodiscard]] std::unique_lock<std::mutex> hide();

 private:
  void redrawUntilDone();

  const Clock::time_point start_ = Clock::now();
  std::mutex mutex_;
  std::condition_variable finished_;
  uint64_t puzzles_ = 0;
  std::optional<double> shareDone_;
  bool shown_ = false;
  bool done_ = false;
  std::thread painter_;
};

}  // namespace sudoku
