// Samples the waits for locks. A thread that waits uses no processor time, so its timer is silent.
//
// The coarse clock is cheap to read, and moves only on the kernel's tick. So a wait is logged if a
// tick falls in it, which is as fair to short waits as the sampler is to short functions.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <time.h>

#include "sampler.h"

static int64_t coarseTime(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC_COARSE, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

// Each of these takes up to three pointers and gives an int or nothing, so one form serves all.
typedef int (*Lock)(void*, void*, void*);

// A library that was loaded with dlopen may be the only one that sees the real function.
static Lock realLock(const char* name, void* caller) {
  void* lock = dlsym(RTLD_NEXT, name);
  Dl_info library;
  if (!lock && dladdr(caller, &library)) lock = dlsym(dlopen(library.dli_fname, RTLD_LAZY), name);
  return (Lock)lock;
}

#define TIME_WAITS_IN(name)                                         \
  int timed_##name(void*, void*, void*) __asm__(#name);             \
  int timed_##name(void* first, void* second, void* third) {        \
    static _Atomic(Lock) lock;                                      \
    if (!lock) lock = realLock(#name, __builtin_return_address(0)); \
    const int64_t before = coarseTime();                            \
    const int result = lock(first, second, third);                  \
    const int64_t waited = coarseTime() - before;                   \
    if (waited > 0) logLockWait(waited);                            \
    return result;                                                  \
  }

TIME_WAITS_IN(pthread_mutex_lock)
TIME_WAITS_IN(pthread_rwlock_rdlock)
TIME_WAITS_IN(pthread_rwlock_wrlock)
TIME_WAITS_IN(pthread_spin_lock)
TIME_WAITS_IN(mtx_lock)
TIME_WAITS_IN(GOMP_critical_start)
TIME_WAITS_IN(GOMP_critical_name_start)
TIME_WAITS_IN(omp_set_lock)
TIME_WAITS_IN(__kmpc_critical)
