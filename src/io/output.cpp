#include "io/output.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <tuple>

#include "io/io_error.h"

namespace sudoku {
namespace {

mode_t modeOfNewFiles() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

// Following links keeps them, and replaces or makes the file that they name.
std::filesystem::path followLinks(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code unreadable;
  for (int links = 0; links < kMostLinks && is_symlink(path, unreadable); ++links) {
    path = path.parent_path() / read_symlink(path);
  }
  return path;
}

}  // namespace

bool writeAll(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(descriptor, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd request = {.fd = descriptor, .events = POLLOUT, .revents = 0};
      poll(&request, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

bool isStandardOutput(const struct stat& file) {
  struct stat output = {};
  return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == file.st_dev &&
         output.st_ino == file.st_ino;
}

Output::Output(const std::string& path) {
  if (path.empty() || path == "-") return;
  name_ = path;
  struct stat existing = {};
  const bool exists = stat(path.c_str(), &existing) == 0;
  if (exists && isStandardOutput(existing)) return;  // /dev/stdout, which may be appending
  if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);  // a device or a pipe is not replaced
  } else if (exists && access(path.c_str(), W_OK) != 0) {
    descriptor_ = -1;
  } else {
    const std::filesystem::path destination = followLinks(path);
    destination_ = destination;
    draft_ = destination.parent_path() / ".sudoku-XXXXXX";
    descriptor_ = mkostemp(draft_.data(), O_CLOEXEC);
  }
  if (descriptor_ < 0) throw IoError::fromErrno("cannot write " + name_);
  ownsDescriptor_ = true;
  if (draft_.empty()) return;
  // Only root may give a file away, but anyone may keep a group that they are in.
  if (exists && fchown(descriptor_, existing.st_uid, existing.st_gid) != 0) {
    std::ignore = fchown(descriptor_, getuid(), existing.st_gid);
  }
  fchmod(descriptor_, exists ? existing.st_mode & 0777 : modeOfNewFiles());
}

Output::~Output() {
  if (ownsDescriptor_) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void Output::write(std::string_view text) {
  if (!writeAll(descriptor_, text)) throw IoError::fromErrno("cannot write " + name_);
}

void Output::commit() {
  if (draft_.empty()) return;
  if (fsync(descriptor_) != 0 || rename(draft_.c_str(), destination_.c_str()) != 0) {
    throw IoError::fromErrno("cannot write " + name_);
  }
  draft_.clear();
}

bool Output::isTerminal() const {
  return isatty(descriptor_) != 0;
}

bool Output::wouldReplace(const std::string& path) const {
  std::error_code missing;
  return std::filesystem::equivalent(destination_, path == "-" ? "/dev/stdin" : path, missing);
}

}  // namespace sudoku
