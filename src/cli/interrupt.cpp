#include "cli/interrupt.h"

namespace sudoku {
namespace {

volatile std::sig_atomic_t flag = 0;

[[gnu::no_instrument_function]] void onSignal(int /*signal*/) {
  flag = 1;
}

}  // namespace

const volatile std::sig_atomic_t& interrupted() {
  return flag;
}

void catchInterrupts() {
  struct sigaction action = {};  // without SA_RESTART, so that a waiting read returns
  action.sa_handler = onSignal;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A closed pipe ends us quietly, even if our parent ignores the signal.
  std::signal(SIGPIPE, SIG_DFL);
  // A file that may not grow is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace sudoku
