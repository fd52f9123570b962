#include "io/puzzle_reader.h"

#include <fmt/core.h>

namespace sudoku {
namespace {

constexpr size_t kBlockSize = 1 << 16;
constexpr int kSize = kClassic.size();

bool readPlainLine(std::string_view line, Grid& grid) {
  if (line.size() != kClassic.cellCount()) return false;
  grid.reshape(kClassic);
  Digit* __restrict cells = grid.cells().data();
  Digit highest = 0;
  for (int i = 0; i < kClassic.cellCount(); ++i) {
    cells[i] = static_cast<Digit>(line[i] == '.' ? 0 : line[i] - '0');
    highest = std::max(highest, cells[i]);
  }
  return highest <= kSize;
}

}  // namespace

Read PuzzleReader::nextLine(std::string_view& line, Wait wait) {
  size_t end = 0;
  while ((end = buffer_.find('\n', position_)) == std::string::npos) {
    if (ended_) return Read::kEnded;
    buffer_.erase(0, position_);
    position_ = 0;
    std::array<char, kBlockSize> block;
    const std::optional<size_t> count = input_.read(block, wait);
    if (!count) return Read::kNothingYet;
    buffer_.append(block.data(), *count);
    ended_ = *count == 0;
    if (ended_ && !buffer_.empty()) buffer_ += '\n';
  }
  line = std::string_view(buffer_).substr(position_, end - position_);
  position_ = end + 1;
  ++line_;
  return Read::kRecord;
}

Read PuzzleReader::next(Record& record, Wait wait) {
  const auto refusePartial = [&](uint64_t line, std::string fault) {
    if (partial_.failure) return;
    partial_.failure = Status::kInvalid;
    partial_.fault = std::move(fault);
    partial_.line = line;
  };
  std::string_view line;
  Read read = Read::kEnded;
  while ((read = nextLine(line, wait)) == Read::kRecord) {
    if (rows_ == 0 && readPlainLine(line, record.grid)) {
      record.layout = Layout::kLine;
      record.line = line_;
      record.failure.reset();
      return Read::kRecord;
    }
    std::string cells(line.substr(0, line.find('#')));
    std::erase_if(cells, [](char sign) { return sign == ' ' || sign == '\t' || sign == '\r'; });
    if (cells.empty()) continue;
    if (rows_ == 0) {
      partial_ = {};
      partial_.line = line_;
    }
    const bool wholePuzzle = rows_ == 0 && cells.size() > 3 * kSize;
    const size_t wanted = wholePuzzle ? kSize * kSize : kSize;
    if (const size_t stray = cells.find_first_not_of(".0123456789"); stray != std::string::npos) {
      refusePartial(line_, fmt::format("'{}' is not a digit or a blank", cells[stray]));
    } else if (cells.size() != wanted) {
      refusePartial(line_, fmt::format("expected {} cells, found {}", wanted, cells.size()));
    } else {
      std::ranges::transform(cells, &partial_.grid[rows_ * kSize],
                             [](char sign) { return sign == '.' ? 0 : sign - '0'; });
    }
    partial_.layout = wholePuzzle ? Layout::kLine : Layout::kGrid;
    if (wholePuzzle || ++rows_ == kSize) break;
  }
  if (read == Read::kNothingYet || (read == Read::kEnded && rows_ == 0)) return read;
  if (read == Read::kEnded) refusePartial(line_, fmt::format("the grid ends after {} rows", rows_));
  rows_ = 0;
  record = partial_;
  return Read::kRecord;
}

}  // namespace sudoku
