#include "engines/stop_flag.h"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace sudoku {
namespace {

constexpr timespec kTick = {.tv_sec = 0, .tv_nsec = 10'000'000};

}  // namespace

StopFlag::StopFlag(const Stop& stop) : stop_(stop) {
  if (!stop.limits().seconds) return;

  struct sigaction action = {};
  action.sa_sigaction = onTick;
  action.sa_flags = SA_SIGINFO | SA_RESTART;
  sigaction(SIGRTMIN, &action, nullptr);

  // Aimed at this thread, so that no tick can arrive after the destructor has returned.
  sigevent event = {};
  event.sigev_notify = SIGEV_THREAD_ID;
  event._sigev_un._tid = gettid();
  event.sigev_signo = SIGRTMIN;
  event.sigev_value.sival_ptr = this;
  timer_t timer = {};
  if (timer_create(CLOCK_MONOTONIC, &event, &timer) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot set a timer");
  }
  timer_ = timer;
  const itimerspec period = {.it_interval = kTick, .it_value = kTick};
  timer_settime(timer, 0, &period, nullptr);
}

StopFlag::~StopFlag() {
  if (timer_) timer_delete(*timer_);
}

// Kept out of the profile: entering mcount from a signal would lose the count under way.
[[gnu::no_instrument_function, gnu::flatten]] void StopFlag::onTick(int /*signal*/, siginfo_t* info,
                                                                    void* /*context*/) {
  if (info->si_code != SI_TIMER) return;
  auto* self = static_cast<StopFlag*>(info->si_value.sival_ptr);
  if (self->stop_.reason()) self->raised_ = 1;
}

}  // namespace sudoku
