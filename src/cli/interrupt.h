#pragma once

#include <csignal>

namespace sudoku {

// Set by Ctrl-C, SIGTERM or SIGHUP. Work then winds down and main returns, so that gprof's data is
// written and no draft of an output file is left behind.
const volatile std::sig_atomic_t& interrupted();

void catchInterrupts();

}  // namespace sudoku
