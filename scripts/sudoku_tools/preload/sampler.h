// What the parts of the preloaded library share.
#pragma once

#include <signal.h>
#include <stdint.h>

// By default this signal is ignored, so it cannot kill a program that resets its handlers.
enum { kSampleSignal = SIGURG };

// Writes the calling thread's stack to the log, as a wait for a lock that lasted so long.
__attribute__((visibility("hidden"))) void logLockWait(int64_t nanoseconds);
