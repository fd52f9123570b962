#include "io/input.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>

#include "io/io_error.h"

namespace sudoku {
namespace {

// Ctrl-C may be delivered to another thread, so a waiting reader asks by itself whether to stop.
constexpr int kPollMilliseconds = 100;
constexpr int kBriefPolls = 3;

}  // namespace

Input::Input(const std::string& path, std::function<bool()> shouldStop)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      shouldStop_(std::move(shouldStop)) {
  if (descriptor_ < 0) throw IoError::fromErrno(name_);
}

Input::Input(std::string name, std::string text) : name_(std::move(name)), text_(std::move(text)) {}

Input::~Input() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::optional<size_t> Input::read(std::span<char> buffer, Wait wait) {
  if (descriptor_ < 0) {
    const size_t count = text_.copy(buffer.data(), buffer.size(), bytesRead_);
    bytesRead_ += count;
    return count;
  }
  for (int polls = 1; !shouldStop_(); polls = std::min(polls + 1, kBriefPolls)) {
    pollfd request = {.fd = descriptor_, .events = POLLIN, .revents = 0};
    if (poll(&request, 1, wait == Wait::kNo ? 0 : kPollMilliseconds) > 0) {
      const ssize_t count = ::read(descriptor_, buffer.data(), buffer.size());
      if (count >= 0) {
        bytesRead_ += count;
        return count;
      }
      if (errno != EINTR && errno != EAGAIN) throw IoError::fromErrno(name_);
    }
    if (wait == Wait::kNo || (wait == Wait::kBriefly && polls == kBriefPolls)) return std::nullopt;
  }
  return 0;
}

}  // namespace sudoku
