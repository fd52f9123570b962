#include "io/read/line_source.h"

#include <cstring>

#include "base/formatted.h"
#include "io/io_error.h"
#include "io/read/limits.h"

namespace sudoku {
namespace {

constexpr size_t kBlockSize = 1 << 16;

// Text has tabs, form feeds, colour codes and the Ctrl-Z with which DOS ended a file.
bool isBinary(unsigned char byte) {
  return byte < '\t' || (byte > '\r' && byte < '\x1A');
}

// Halves of a surrogate pair are left apart: they only ever stand in titles.
char* putUtf8(unsigned unit, char* out) {
  if (unit < 0x80) {
    *out++ = static_cast<char>(unit);
    return out;
  }
  if (unit >= 0xD800 && unit < 0xE000) unit = 0xFFFD;
  if (unit < 0x800) {
    *out++ = static_cast<char>(0xC0 | unit >> 6);
  } else {
    *out++ = static_cast<char>(0xE0 | unit >> 12);
    *out++ = static_cast<char>(0x80 | (unit >> 6 & 0x3F));
  }
  *out++ = static_cast<char>(0x80 | (unit & 0x3F));
  return out;
}

}  // namespace

Read LineSource::next(std::string_view& line, Wait wait) {
  while (true) {
    if (afterReturn_ && start_ < end_) {
      if (buffer_[start_] == '\n') ++start_;
      afterReturn_ = false;
    }
    const size_t length = findLineEnd();
    line = unread().substr(0, length);
    refuseIfLong(line);
    const bool hasEnd = length < unread().size();
    if (hasEnd || (ended_ && length > 0)) {
      afterReturn_ = hasEnd && unread()[length] == '\r';
      const bool hasFeed = afterReturn_ && unread().substr(length + 1).starts_with('\n');
      if (hasFeed) afterReturn_ = false;
      skipLine(length + (hasEnd ? 1 : 0) + (hasFeed ? 1 : 0));
      searched_ = 0;
      return Read::kRecord;
    }
    if (ended_) return Read::kEnded;
    if (!fill(wait)) return Read::kNothingYet;
  }
}

size_t LineSource::findLineEnd() {
  const std::string_view text = unread();
  size_t at = searched_;
  for (; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte >= ' ') continue;
    if (byte == '\n' || byte == '\r') break;
    if (isBinary(byte)) {
      throw IoError(formatted("{}:{}: this is a binary file, not text; save it as text or CSV",
                              input_.name(), number_ + 1));
    }
  }
  return searched_ = at;
}

void LineSource::refuseIfLong(std::string_view line) const {
  if (line.size() <= kMostLineBytes) return;
  const bool isDocument = line.substr(0, 16).find_first_of("[{<") != std::string_view::npos;
  const size_t most = isDocument ? kMostDocumentBytes : kMostLineBytes;
  if (line.size() <= most) return;
  throw IoError(formatted("{}:{}: the line is longer than the limit of {} MiB", input_.name(),
                          number_ + 1, most / kMebibyte));
}

bool LineSource::fill(Wait wait) {
  makeRoom(kBlockSize);
  char* space = buffer_.get() + end_;
  const std::optional<size_t> count = input_.read({space, kBlockSize}, wait);
  if (!count) return false;
  ended_ = *count == 0;
  if (encoding_ == Encoding::kUtf8) {
    end_ += *count;
    return true;
  }
  undecoded_.append(space, *count);
  if (encoding_ == Encoding::kUnknown) detectEncoding();
  if (encoding_ != Encoding::kUnknown) decode();
  return true;
}

void LineSource::makeRoom(size_t bytes) {
  const size_t kept = end_ - start_;
  if (kept + bytes > capacity_) {
    capacity_ = 2 * (kept + bytes);
    auto larger = std::make_unique_for_overwrite<char[]>(capacity_);
    if (kept > 0) std::memcpy(larger.get(), buffer_.get() + start_, kept);
    buffer_ = std::move(larger);
  } else if (start_ > 0) {
    std::memmove(buffer_.get(), buffer_.get() + start_, kept);
  }
  start_ = 0;
  end_ = kept;
}

// Two bytes tell, and every puzzle is longer. A byte-order mark stays, as a sign of no width.
void LineSource::detectEncoding() {
  const std::string_view start = undecoded_;
  if (start.size() < 2 && !ended_) return;
  encoding_ = Encoding::kUtf8;
  if (start.size() < 2) return;
  if (start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0)) {
    encoding_ = Encoding::kUtf16Little;
  } else if (start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0)) {
    encoding_ = Encoding::kUtf16Big;
  }
}

void LineSource::decode() {
  makeRoom(2 * undecoded_.size());
  char* out = buffer_.get() + end_;
  size_t used = 0;
  if (encoding_ == Encoding::kUtf8) {
    used = undecoded_.copy(out, undecoded_.size());
    out += used;
  }
  const size_t high = encoding_ == Encoding::kUtf16Little ? 1 : 0;
  for (; used + 1 < undecoded_.size(); used += 2) {
    const auto byte = [&](size_t at) { return static_cast<unsigned char>(undecoded_[used + at]); };
    out = putUtf8(byte(high) << 8 | byte(1 - high), out);
  }
  undecoded_.erase(0, used);
  end_ = out - buffer_.get();
}

}  // namespace sudoku
