#include "cli/interrupt.h"

#include <unistd.h>

#include <initializer_list>

#include "cli/exit_code.h"

namespace sudoku {
namespace {

volatile std::sig_atomic_t flag = 0;
volatile std::sig_atomic_t cameFromTerminal = 0;

// Winding down can hang on a pipe that nobody reads.
constexpr unsigned kSecondsToWindDown = 3;

// A shell gets Ctrl-C too, and leaves its loop only if its child died of it. As a destructor this
// runs after the exit handlers, one of which writes gprof's data.
[[gnu::destructor, gnu::no_instrument_function]] void dieOfControlC() {
  if (!cameFromTerminal) return;
  std::signal(SIGINT, SIG_DFL);
  std::raise(SIGINT);
}

[[gnu::no_instrument_function]] void onSignal(int signal, siginfo_t* info, void* /*context*/) {
  if (signal == SIGALRM) {
    dieOfControlC();
    _exit(static_cast<int>(ExitCode::kInterrupted));
  }
  if (signal == SIGINT && info->si_code == SI_KERNEL) cameFromTerminal = 1;
  if (!flag) alarm(kSecondsToWindDown);
  flag = 1;
}

}  // namespace

const volatile std::sig_atomic_t& interrupted() {
  return flag;
}

void catchInterrupts() {
  struct sigaction action = {};  // without SA_RESTART, so that a waiting read returns
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO;
  for (const int signal : {SIGINT, SIGTERM, SIGALRM}) sigaction(signal, &action, nullptr);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
    sigaction(SIGHUP, &action, nullptr);  // not under nohup
  // A closed pipe ends us quietly, even if our parent ignores the signal.
  std::signal(SIGPIPE, SIG_DFL);
  // A file that may not grow is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace sudoku
