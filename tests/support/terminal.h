// Runs the program on a pseudo-terminal, as a person at a keyboard would.
#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "support/shell.h"

namespace sudoku::test {

// Every wait is for something to happen. If it does not, the exception holds all that was shown.
class Terminal {
 public:
  // Bash reads `arguments`, so they may redirect. The program runs in files(),
  // with TERM=xterm and the C locale unless `environment` ("NAME=value ...") says otherwise.
  explicit Terminal(const std::string& arguments = "", const std::string& environment = "");
  ~Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;

  const Scratch& files() const { return files_; }

  void type(std::string_view keys);
  void signal(int number) const;

  // Returns what was shown since the last wait, up to the end of `text`.
  std::string waitFor(std::string_view text);

  // Types a line and waits for the next question.
  std::string reply(std::string_view line, std::string_view nextQuestion);

  // The exit code, or 128 and the signal that ended the program.
  int waitForExit();
  bool diedOfSignal() const { return diedOfSignal_; }

  // All that was shown, with "\r\n" as "\n".
  const std::string& transcript() const { return shown_; }

  // Whether the terminal echoes and gathers lines, as a shell expects to find it.
  bool isInUsualMode() const;

 private:
  bool exchange();

  Scratch files_;
  int keyboard_ = -1;
  pid_t child_ = -1;
  bool diedOfSignal_ = false;
  std::string unsent_;
  std::string shown_;
  size_t seen_ = 0;
};

}  // namespace sudoku::test
