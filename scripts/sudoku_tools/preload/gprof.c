// Keeps gprof's own profile whole: beside the sampler, in child processes, and through _exit.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/gmon.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "sampler.h"

static void (*startProfile)(u_long, u_long);
static void (*writeProfile)(void);
static void (*countTick)(int, siginfo_t*, void*);
static u_long codeStart, codeEnd;
static pid_t profiled;  // a child of vfork shares this memory, and must leave the profile alone

// gprof's timer and the sampler's run out on the same tick, and the sampler's handler is entered
// first. gprof would count every sample there, so its signal is held until that handler returns.
static void onProfileTick(int number, siginfo_t* info, void* context) {
  sigset_t* blocked = &((ucontext_t*)context)->uc_sigmask;
  if (sigismember(blocked, kSampleSignal)) {
    sigaddset(blocked, number);
    raise(number);
  } else {
    countTick(number, info, context);
  }
}

static void start(void) {
  profiled = getpid();
  startProfile(codeStart, codeEnd);
  struct sigaction action;
  sigaction(SIGPROF, NULL, &action);
  countTick = action.sa_sigaction;
  action.sa_sigaction = onProfileTick;
  if (action.sa_flags & SA_SIGINFO) sigaction(SIGPROF, &action, NULL);
}

void _mcleanup(void) {
  if (profiled != getpid()) return;
  profiled = 0;
  writeProfile();
}

// After fork, a child has no profiling timer, and it holds all that its parent had recorded. That
// part is written and set aside, under a name which marks the child as started afresh.
static void restartInChild(void) {
  const char* prefix = getenv("GMON_OUT_PREFIX");
  if (!prefix || !profiled) return;
  char inherited[PATH_MAX];
  char mark[PATH_MAX + sizeof ".forked"];
  snprintf(inherited, sizeof inherited, "%s.%d", prefix, (int)getpid());
  snprintf(mark, sizeof mark, "%s.forked", inherited);
  writeProfile();
  rename(inherited, mark);

  signal(SIGPROF, SIG_IGN);  // glibc puts this back at exit, when the timer below is still running
  start();

  // glibc's timer would outlive an exec, and kill the new program. A POSIX timer does not. It
  // first runs out at a random moment, or a child that is shorter than its period has no sample.
  struct itimerval was;
  setitimer(ITIMER_PROF, &(struct itimerval){{0, 0}, {0, 0}}, &was);
  struct timespec clock;
  clock_gettime(CLOCK_MONOTONIC, &clock);
  const long period = was.it_interval.tv_usec * 1000;
  struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGPROF};
  timer_t timer = NULL;
  if (period > 0 && timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer) == 0) {
    const struct itimerspec every = {{0, period}, {0, 1 + clock.tv_nsec * 7919LL % period}};
    timer_settime(timer, 0, &every, NULL);
  }
}

// A program that was linked with -pg calls this before main.
void __monstartup(u_long low, u_long high) {
  codeStart = low;
  codeEnd = high;
  startProfile = (typeof(startProfile))dlsym(RTLD_NEXT, "__monstartup");
  writeProfile = (typeof(writeProfile))dlsym(RTLD_NEXT, "_mcleanup");
  pthread_atfork(NULL, NULL, restartInChild);
  start();
}

// These two would write no profile.
void _exit(int status) {
  _mcleanup();
  for (;;) syscall(SYS_exit_group, status);
}

void _Exit(int status) {
  _exit(status);
}
