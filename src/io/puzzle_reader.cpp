#include "io/puzzle_reader.h"

#include <cassert>

#include "io/io_error.h"
#include "io/read/annotated_line.h"
#include "io/read/dispatcher.h"
#include "io/read/joiner.h"
#include "io/read/plain_line.h"

namespace sudoku {
namespace {

[[gnu::always_inline]] inline void finishPlainRecord(uint64_t line, Record& record) {
  record.symbols.clear();
  record.layout = Layout::kLine;
  record.line = line;
  record.failure.reset();
  record.label = {};
  record.statesRules = record.mayBeRegions = false;
  if (!record.puzzle.isPlain()) record.puzzle = Puzzle(record.puzzle.givens);
}

}  // namespace

PuzzleReader::PuzzleReader(Input& input, ReadOptions options)
    : lines_(input),
      dispatcher_(std::make_unique<Dispatcher>(input.name(), std::move(options))),
      joiner_(std::make_unique<Joiner>()) {}

PuzzleReader::~PuzzleReader() = default;

// A plain line is read where it lies. Its signs are checked anyway, so its end needs no search.
Read PuzzleReader::next(Record& record, Wait wait) {
  if (isAheadNext_) {
    copyAhead(record);
    const std::string_view text = lines_.unread();
    if (text.size() >= kPlainLength + 2) {
      const size_t feed = text[kPlainLength] == '\r' ? kPlainLength + 1 : kPlainLength;
      if (text[feed] == '\n' && readPlainPuzzle(text.data(), ahead_)) {
        lines_.skipLine(feed + 1);
        return Read::kRecord;
      }
    }
  }
  return nextOfAnyForm(record, wait);
}

[[gnu::noinline]] Read PuzzleReader::nextOfAnyForm(Record& record, Wait wait) {
  Records& records = joiner_->records();
  while (records.empty()) {
    if (error_) std::rethrow_exception(error_);
    try {
      if (const std::optional<Read> read = readLine(record, wait)) return *read;
    } catch (const IoError&) {
      error_ = std::current_exception();
      endPlainLines(record);
      joiner_->close();
    }
  }
  record = std::move(records.front());
  records.pop_front();
  isAheadNext_ = hasAhead_ && records.empty();
  return Read::kRecord;
}

// Gives the result of next(), or nothing if that is the joiner's to give or needs more lines. In a
// run of plain lines, `record` comes in holding the last of them.
std::optional<Read> PuzzleReader::readLine(Record& record, Wait wait) {
  std::string_view line;
  Read read = lines_.next(line, Wait::kNo);
  if (hasAhead_ && read == Read::kRecord && readAhead(line)) return read;
  const bool wasTried = hasAhead_ && read == Read::kRecord;
  endPlainLines(record);
  if (read == Read::kNothingYet) {
    dispatcher_->pause();
    passOn();
    joiner_->pause(!lines_.unread().empty() || dispatcher_->holdsRows());
    if (!joiner_->records().empty()) return std::nullopt;
    if (wait == Wait::kNo) return read;
    read = lines_.next(line, wait);
  }
  if (read == Read::kEnded) {
    dispatcher_->close();
    passOn();
    joiner_->close();
    if (joiner_->records().empty()) return read;
  } else if (!wasTried && dispatcher_->takesPlainLines() && joiner_->takesPlainPuzzles() &&
             readAhead(line)) {
    startPlainLines(record);
  } else {
    dispatcher_->add({lines_.number(), line});
    passOn();
  }
  return std::nullopt;
}

bool PuzzleReader::readAhead(std::string_view line) {
  return line.size() == kPlainLength ? readPlainPuzzle(line.data(), ahead_)
                                     : readAnnotatedLine(line, ahead_);
}

[[gnu::always_inline]] inline void PuzzleReader::copyAhead(Record& record) const {
  assert(ahead_.shape() == kClassic);
  const Digit* cells = ahead_.cells().data();
  record.puzzle.givens.reshape(kClassic);
  std::memcpy(record.puzzle.givens.cells().data(), cells, kPlainLength);
  finishPlainRecord(lines_.number(), record);
}

void PuzzleReader::startPlainLines(Record& record) {
  dispatcher_->notePlainLines();
  joiner_->close();
  hasAhead_ = true;
  isAheadNext_ = joiner_->records().empty();
  if (isAheadNext_) copyAhead(record);
}

// The last plain line may yet be followed by its regions.
void PuzzleReader::endPlainLines(const Record& last) {
  if (hasAhead_) joiner_->add(last);
  hasAhead_ = isAheadNext_ = false;
}

void PuzzleReader::passOn() {
  for (Records& records = dispatcher_->records(); !records.empty(); records.pop_front()) {
    joiner_->add(std::move(records.front()));
  }
}

void readOnePuzzle(std::string_view text, Record& record) {
  if (text.size() >= kPlainLength && consistsOf(text.substr(kPlainLength), "\r\n") &&
      readPlainPuzzle(text.data(), record.puzzle.givens)) {
    return finishPlainRecord(1, record);
  }
  try {
    Input input("the text", std::string(text));
    PuzzleReader reader(input, {});
    if (reader.next(record, Wait::kYes) != Read::kRecord) {
      record = refusal({1}, "there is no puzzle in the text");
    } else if (Record next; !record.failure && reader.next(next, Wait::kYes) == Read::kRecord) {
      record = next.failure ? next : refusal({next.line}, "a second puzzle starts here");
    }
  } catch (const IoError& error) {
    record = refusal({1}, error.what());
  }
}

}  // namespace sudoku
