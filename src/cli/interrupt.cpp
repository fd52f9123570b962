#include "cli/interrupt.h"

#include <unistd.h>

#include <initializer_list>

#include "cli/exit_code.h"

namespace sudoku {
namespace {

volatile std::sig_atomic_t flag = 0;

// Winding down can hang on a pipe that nobody reads.
constexpr unsigned kSecondsToWindDown = 3;

[[gnu::no_instrument_function]] void onSignal(int signal) {
  if (signal == SIGALRM) _exit(static_cast<int>(ExitCode::kInterrupted));
  if (!flag) alarm(kSecondsToWindDown);
  flag = 1;
}

}  // namespace

const volatile std::sig_atomic_t& interrupted() {
  return flag;
}

void catchInterrupts() {
  struct sigaction action = {};  // without SA_RESTART, so that a waiting read returns
  action.sa_handler = onSignal;
  for (const int signal : {SIGINT, SIGTERM, SIGALRM}) sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
    sigaction(SIGHUP, &action, nullptr);  // not under nohup
  // A closed pipe ends us quietly, even if our parent ignores the signal.
  std::signal(SIGPIPE, SIG_DFL);
  // A file that may not grow is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace sudoku
