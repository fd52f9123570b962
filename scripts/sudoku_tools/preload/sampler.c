// Samples the call stack of every thread, in every process that this library is preloaded into.
//
// Each thread has a timer on its own processor time. The kernel looks at such timers only on its
// tick, and ours has always run out by then, so each tick that finds the thread running gives one
// sample. That is fair even to a thread that lives for less than a tick.
//
// A sample is appended to the log at once, so that a crash loses none. run/sample_log.py reads it.
#define _GNU_SOURCE
#include "sampler.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <threads.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

enum {
  kMostFrames = 256,
  kMostStarterFrames = 64,
  kTimerNanoseconds = 20000,
  // Unwinding costs time for each frame. A thread may spend this many frames a sample on average,
  // and while it is in debt, as in a deep recursion, its stacks are cut at half as many.
  kFramesASample = 128,
};

// Addresses, the innermost first. In a thread, a 0 and the stack that started it follow.
typedef struct {
  uint64_t image;  // names the file of memory maps; fork keeps it, and exec changes it
  int64_t wallTime, processorTime, lockWait;  // in nanoseconds
  uint32_t process, thread, isCut, depth;
  uint64_t addresses[kMostFrames + 1 + kMostStarterFrames];
} Sample;

typedef struct {
  void* (*function)(void*);
  thrd_start_t c11Function;
  void* argument;
  uint32_t depth;
  uint64_t addresses[kMostStarterFrames];
} Start;

// A signal handler may not allocate, and the thread's stack may be small.
static _Thread_local __attribute__((tls_model("initial-exec"))) struct {
  Sample sample;
  Start start;
  timer_t timer;
  bool hasTimer;
  long credit, framesLeft;
  bool skipsHandler;
  volatile sig_atomic_t isBusy, isUnwinding;
  sigjmp_buf afterFault;
  char buffer[4096];
} self;

static char logPath[PATH_MAX], mapsPath[PATH_MAX];
static uint64_t image;
static pthread_key_t threadEnd;

static int64_t now(clockid_t clock) {
  struct timespec time;
  clock_gettime(clock, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

// ---- Taking a stack

static _Unwind_Reason_Code addFrame(struct _Unwind_Context* context, void* unused) {
  (void)unused;
  Sample* sample = &self.sample;
  int wasInterrupted = 0;
  const uintptr_t address = _Unwind_GetIPInfo(context, &wasInterrupted);
  self.skipsHandler = self.skipsHandler && !wasInterrupted;
  if (self.skipsHandler || address == 0) return _URC_NO_REASON;
  if (self.framesLeft-- == 0) return _URC_NORMAL_STOP;
  --self.credit;
  if (sample->depth == kMostFrames) {  // the middle of a deep stack says the least
    const size_t quarter = kMostFrames / 4;
    memcpy(sample->addresses + 2 * quarter, sample->addresses + 3 * quarter,
           quarter * sizeof(uint64_t));
    sample->depth -= quarter;
  }
  // A return address can belong to the line after the call.
  sample->addresses[sample->depth++] = wasInterrupted ? address : address - 1;
  return _URC_NO_REASON;
}

// A stack can be half rebuilt, as while an exception lands, and lead the unwinder astray.
static void onFault(int number) {
  if (self.isUnwinding) siglongjmp(self.afterFault, 1);
  signal(number, SIG_DFL);
  raise(number);
}

static void unwind(bool isInHandler) {
  Sample* sample = &self.sample;
  self.credit += kFramesASample;
  self.framesLeft = self.credit < 0 ? kFramesASample / 2 : LONG_MAX;
  self.skipsHandler = isInHandler;
  sample->depth = 0;
  sample->isCut = true;
  if (sigsetjmp(self.afterFault, 0) == 0) {
    self.isUnwinding = true;
    sample->isCut = _Unwind_Backtrace(addFrame, NULL) != _URC_END_OF_STACK;
  }
  self.isUnwinding = false;
  if (self.start.depth > 0) {
    sample->addresses[sample->depth++] = 0;
    memcpy(sample->addresses + sample->depth, self.start.addresses,
           self.start.depth * sizeof(uint64_t));
    sample->depth += self.start.depth;
  }
}

// ---- The log

// No file stays open, since the program could close it and get its number for a file of its own.
// These calls go straight to the kernel, as libc's would let the thread be cancelled here.
static long openFile(const char* path, int flags) {
  return syscall(SYS_openat, AT_FDCWD, path, flags | O_CLOEXEC, 0600);
}

static void append(const char* path, const void* data, size_t size) {
  const long file = openFile(path, O_WRONLY | O_APPEND | O_CREAT);
  if (file < 0) return;
  syscall(SYS_write, file, data, size);
  syscall(SYS_close, file);
}

// The maps tell which file an address lies in. A page that is new may be in a library that is new.
static void saveMapsIfNew(const Sample* sample) {
  static bool seen[1 << 16];
  bool isNew = false;
  for (uint32_t index = 0; index < sample->depth; ++index) {
    bool* page = &seen[sample->addresses[index] / 4096 % sizeof seen];
    isNew = isNew || !*page;
    *page = true;
  }
  const long maps = isNew ? openFile("/proc/thread-self/maps", O_RDONLY) : -1;
  if (maps < 0) return;
  for (long size = 0; (size = syscall(SYS_read, maps, self.buffer, sizeof self.buffer)) > 0;)
    append(mapsPath, self.buffer, (size_t)size);
  syscall(SYS_close, maps);
}

static void logSample(bool isInHandler, int64_t lockWait) {
  if (self.isBusy || !image) return;
  self.isBusy = true;
  const int error = errno;
  Sample* sample = &self.sample;
  sample->image = image;
  sample->wallTime = now(CLOCK_MONOTONIC);
  sample->processorTime = now(CLOCK_THREAD_CPUTIME_ID);
  sample->lockWait = lockWait;
  unwind(isInHandler);
  saveMapsIfNew(sample);
  append(logPath, sample, offsetof(Sample, addresses) + sample->depth * sizeof(uint64_t));
  errno = error;
  self.isBusy = false;
}

void logLockWait(int64_t nanoseconds) {
  logSample(false, nanoseconds);
}

static void onTick(int number) {
  (void)number;
  logSample(true, 0);
}

// ---- Threads and processes

static void startTimer(void) {
  self.sample.process = (uint32_t)getpid();
  self.sample.thread = (uint32_t)syscall(SYS_gettid);
  struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = kSampleSignal};
  event._sigev_un._tid = (pid_t)self.sample.thread;
  self.hasTimer = timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &self.timer) == 0;
  if (!self.hasTimer) return;
  pthread_setspecific(threadEnd, &self);
  sigset_t ours;
  sigemptyset(&ours);
  sigaddset(&ours, kSampleSignal);
  pthread_sigmask(SIG_UNBLOCK, &ours, NULL);
  const struct itimerspec always = {{0, kTimerNanoseconds}, {0, kTimerNanoseconds}};
  timer_settime(self.timer, 0, &always, NULL);
}

static void stopTimer(void* unused) {
  (void)unused;
  if (self.hasTimer) timer_delete(self.timer);
}

static void* runThread(void* start) {
  self.start = *(Start*)start;
  free(start);
  if (image) startTimer();
  if (self.start.function) return self.start.function(self.start.argument);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): thrd_join expects its result so
  return (void*)(intptr_t)self.start.c11Function(self.start.argument);
}

// The new thread keeps our stack, so that its work counts for the function that started it.
static int createThread(pthread_t* thread, const pthread_attr_t* attributes, Start start) {
  static _Atomic(typeof(&pthread_create)) create;
  if (!create) create = (typeof(&pthread_create))dlsym(RTLD_NEXT, "pthread_create");
  self.isBusy = true;
  unwind(false);
  start.depth = self.sample.depth < kMostStarterFrames ? self.sample.depth : kMostStarterFrames;
  memcpy(start.addresses, self.sample.addresses + self.sample.depth - start.depth,
         start.depth * sizeof(uint64_t));
  self.isBusy = false;
  Start* copy = malloc(sizeof start);
  if (!copy) return EAGAIN;
  *copy = start;
  const int error = create(thread, attributes, runThread, copy);
  if (error) free(copy);
  return error;
}

int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*function)(void*),
                   void* argument) {
  return createThread(thread, attributes, (Start){.function = function, .argument = argument});
}

int thrd_create(thrd_t* thread, thrd_start_t function, void* argument) {
  const Start start = {.c11Function = function, .argument = argument};
  return createThread(thread, NULL, start) == 0 ? thrd_success : thrd_error;
}

__attribute__((constructor)) static void startSampling(void) {
  const char* folder = getenv("SUDOKU_PROFILE_SAMPLES");
  if (!folder) return;
  unwind(false);  // the unwinder sets itself up on its first use, which is not safe in a handler
  image = (uint64_t)now(CLOCK_MONOTONIC) << 22U | (uint64_t)getpid();
  snprintf(logPath, sizeof logPath, "%s/log", folder);
  snprintf(mapsPath, sizeof mapsPath, "%s/maps-%llu", folder, (unsigned long long)image);
  sigaction(kSampleSignal, &(struct sigaction){.sa_handler = onTick, .sa_flags = SA_RESTART}, NULL);
  sigaction(SIGSEGV, &(struct sigaction){.sa_handler = onFault, .sa_flags = SA_NODEFER}, NULL);
  pthread_key_create(&threadEnd, stopTimer);
  pthread_atfork(NULL, NULL, startTimer);
  startTimer();
}
