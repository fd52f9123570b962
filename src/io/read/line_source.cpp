#include "io/read/line_source.h"

#include <cstring>

#include "io/io_error.h"
#include "io/read/piece.h"

namespace sudoku {
namespace {

constexpr size_t kBlockSize = 1 << 16;

// Text has tabs, form feeds, colour codes and the Ctrl-Z with which DOS ended a file.
bool isBinary(unsigned char byte) {
  return byte < '\t' || (byte > '\r' && byte < '\x1A');
}

}  // namespace

LineSource::~LineSource() {
  if (utf16_) iconv_close(utf16_);
}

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
  if (isEncodingChosen_ && !utf16_) {
    end_ += *count;
    return true;
  }
  undecoded_.append(space, *count);
  if (!isEncodingChosen_ && (undecoded_.size() >= 2 || ended_)) chooseEncoding();
  if (isEncodingChosen_) decode();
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
void LineSource::chooseEncoding() {
  isEncodingChosen_ = true;
  const std::string_view start = undecoded_;
  if (start.size() < 2) return;
  const bool isLittle = start.starts_with("\xFF\xFE") || (start[0] != 0 && start[1] == 0);
  const bool isBig = start.starts_with("\xFE\xFF") || (start[0] == 0 && start[1] != 0);
  if (!isLittle && !isBig) return;
  iconv_t opened = iconv_open("UTF-8", isLittle ? "UTF-16LE" : "UTF-16BE");
  if (reinterpret_cast<intptr_t>(opened) == -1)
    throw IoError::fromErrno(input_.name() + ": UTF-16");
  utf16_ = opened;
}

// What is left undecoded is half a character, or one that is not UTF-16. The lines before such a
// one are still given out, since it is refused only when it stands first.
void LineSource::decode() {
  size_t room = 2 * undecoded_.size();
  makeRoom(room);
  char* out = buffer_.get() + end_;
  char* in = undecoded_.data();
  size_t left = undecoded_.size();
  if (!utf16_) {
    out += undecoded_.copy(out, std::exchange(left, 0));
  } else if (iconv(utf16_, &in, &left, &out, &room) != 0 && errno == EILSEQ &&
             left == undecoded_.size()) {
    throw IoError(formatted("{}:{}: this is neither UTF-16 nor other text; save it as text or CSV",
                            input_.name(), number_ + 1));
  }
  undecoded_.erase(0, undecoded_.size() - left);
  end_ = out - buffer_.get();
}

}  // namespace sudoku
