#include "cli/batch/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <cstdlib>

#include "base/formatted.h"
#include "base/profiled.h"
#include "cli/messages.h"

namespace sudoku {
namespace {

constexpr std::chrono::milliseconds kFirstShown(500);
constexpr std::chrono::milliseconds kRedrawn(200);
constexpr int kBarWidth = 20;

std::string clockTime(double seconds) {
  const auto whole = std::llround(seconds);
  return formatted("{}:{:02}", whole / 60, whole % 60);
}

std::string rate(double perSecond) {
  if (perSecond >= 1e6) return formatted("{:.1f}M/s", perSecond / 1e6);
  if (perSecond >= 1e3) return formatted("{:.1f}k/s", perSecond / 1e3);
  return formatted("{:.1f}/s", perSecond);
}

bool canRedraw() {
  const char* terminal = std::getenv("TERM");
  return isatty(STDERR_FILENO) && (!terminal || std::string_view(terminal) != "dumb");
}

// A line that wrapped could not be redrawn in place.
size_t usableWidth() {
  winsize window = {};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col - 1
                                                                             : 79;
}

}  // namespace

std::string progressLine(uint64_t puzzles, std::optional<double> shareDone, double seconds) {
  if (puzzles == 0) return formatted("working, {} so far; Ctrl-C stops", clockTime(seconds));
  const std::string done = formatted("{}, {}", counted(puzzles, "puzzle", "puzzles"),
                                     rate(static_cast<double>(puzzles) / seconds));
  if (!shareDone || *shareDone <= 0) return formatted("{}, {} so far", done, clockTime(seconds));
  const double share = std::min(*shareDone, 1.0);
  return formatted("[{:-<{}}] {:3.0f}% {}, {} left",
                   std::string(static_cast<size_t>(share * kBarWidth), '#'), kBarWidth, 100 * share,
                   done, clockTime(seconds * (1 - share) / share));
}

Progress::Progress(bool wanted) {
  if (wanted && !kProfiled && canRedraw()) painter_ = std::thread([this] { redrawUntilDone(); });
}

Progress::~Progress() {
  if (!painter_.joinable()) return;
  {
    const auto lock = hide();
    done_ = true;
  }
  finished_.notify_one();
  painter_.join();
}

void Progress::update(uint64_t puzzles, std::optional<double> shareDone) {
  const std::lock_guard lock(mutex_);
  puzzles_ = puzzles;
  shareDone_ = shareDone;
}

std::unique_lock<std::mutex> Progress::hide() {
  std::unique_lock lock(mutex_);
  if (shown_) writeToStandardError("\r\033[K");
  shown_ = false;
  return lock;
}

void Progress::redrawUntilDone() {
  std::unique_lock lock(mutex_);
  for (auto pause = kFirstShown; !finished_.wait_for(lock, pause, [&] { return done_; });
       pause = kRedrawn) {
    const std::string line = progressLine(puzzles_, shareDone_, secondsSince(start_));
    writeToStandardError(formatted("\r{}\033[K", line.substr(0, usableWidth())));
    shown_ = true;
  }
}

}  // namespace sudoku
