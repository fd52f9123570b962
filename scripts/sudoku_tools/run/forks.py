"""Gives each child of a program a profile of its own work.

After `fork`, a child has no profiling timer, and it holds all that its parent had recorded. A
small library, preloaded into the program, starts the child's profile afresh."""
import os
import subprocess
from pathlib import Path

from .binary import FORKS, Binary
from .tools import find_tool

MARK = ".forked"  # ends the name of a file for each child whose profile was started afresh
_LIBRARY = r"""
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/gmon.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static u_long low, high;
static void (*start)(u_long, u_long);
static pid_t child;

static void restart(void) {
  const char *prefix = getenv("GMON_OUT_PREFIX");
  if (!prefix) return;
  child = getpid();
  char inherited[4096], mark[4200];
  snprintf(inherited, sizeof inherited, "%s.%d", prefix, (int)child);
  snprintf(mark, sizeof mark, "%s" MARK, inherited);
  _mcleanup();
  rename(inherited, mark);

  /* glibc puts this handler back at exit, when the timer below is still running. */
  signal(SIGPROF, SIG_IGN);
  start(low, high);

  /* glibc's timer would outlive an exec, and kill the new program. A POSIX timer does not. */
  struct itimerval off = {{0, 0}, {0, 0}}, was;
  setitimer(ITIMER_PROF, &off, &was);
  struct timespec period = {was.it_interval.tv_sec, was.it_interval.tv_usec * 1000};
  struct itimerspec every = {period, period};
  struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGPROF};
  timer_t timer;
  if (timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer) == 0)
    timer_settime(timer, 0, &every, NULL);
}

void __monstartup(u_long from, u_long to) {
  low = from;
  high = to;
  start = (void (*)(u_long, u_long))dlsym(RTLD_NEXT, "__monstartup");
  pthread_atfork(NULL, NULL, restart);
  start(low, high);
}

/* Children often leave this way, which would write no profile. */
void _exit(int status) {
  if (child == getpid()) _mcleanup();
  _Exit(status);
}
"""


def preload(binary: Binary, scratch: Path) -> dict[str, str]:
    """The environment that loads the library. It is empty if the program does not fork or cannot
    take the library, or if there is no C compiler."""
    compiler = find_tool("cc") or find_tool("gcc") or find_tool("clang")
    if not compiler or not binary.uses(FORKS) or binary.is_static or binary.uses("__[at]san_init"):
        return {}
    library = scratch / "forks.so"
    built = subprocess.run([compiler, "-shared", "-fPIC", f'-DMARK="{MARK}"', "-o", library,
                            "-x", "c", "-", "-pthread", "-ldl", "-lrt"],
                           input=_LIBRARY.encode(), capture_output=True)
    if built.returncode:
        return {}
    return {"LD_PRELOAD": f"{library} {os.environ.get('LD_PRELOAD', '')}".strip()}
