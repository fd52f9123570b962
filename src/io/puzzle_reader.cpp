#include "io/puzzle_reader.h"

#include "io/io_error.h"
#include "io/read/annotated_line.h"
#include "io/read/dispatcher.h"
#include "io/read/plain_line.h"

namespace sudoku {
namespace {

void finishPlainRecord(uint64_t line, Record& record) {
  record.symbols.clear();
  record.layout = Layout::kLine;
  record.line = line;
  record.failure.reset();
  record.label = {};
  record.statesRules = false;
  if (!record.puzzle.isPlain()) record.puzzle = Puzzle(record.puzzle.givens);
}

}  // namespace

PuzzleReader::PuzzleReader(Input& input, ReadOptions options)
    : lines_(input),
      dispatcher_(std::make_unique<Dispatcher>(input.name(), std::move(options))),
      takesPlainLines_(dispatcher_->takesPlainLines()) {}

PuzzleReader::~PuzzleReader() = default;

// The plain line is read where it lies. Its signs are checked anyway, so its end needs no search.
Read PuzzleReader::next(Record& record, Wait wait) {
  const std::string_view text = lines_.unread();
  if (takesPlainLines_ && text.size() >= kPlainLength + 2) {
    const size_t feed = text[kPlainLength] == '\r' ? kPlainLength + 1 : kPlainLength;
    if (text[feed] == '\n' && readPlainPuzzle(text.data(), record.puzzle.givens)) {
      lines_.skipLine(feed + 1);
      dispatcher_->skipPlainLine();
      finishPlainRecord(lines_.number(), record);
      return Read::kRecord;
    }
  }
  return nextOfAnyForm(record, wait);
}

[[gnu::noinline]] Read PuzzleReader::nextOfAnyForm(Record& record, Wait wait) {
  Records& records = dispatcher_->records();
  while (records.empty()) {
    std::string_view line;
    Read read = lines_.next(line, Wait::kNo);
    if (read == Read::kNothingYet) {
      dispatcher_->pause();
      if (!records.empty()) break;
      if (wait == Wait::kNo) return read;
      read = lines_.next(line, wait);
    }
    if (read == Read::kEnded) {
      dispatcher_->close();
      if (records.empty()) return read;
    } else if (takesPlainLines_ &&
               (line.size() == kPlainLength ? readPlainPuzzle(line.data(), record.puzzle.givens)
                                            : readAnnotatedLine(line, record.puzzle.givens))) {
      dispatcher_->skipPlainLine();
      finishPlainRecord(lines_.number(), record);
      return Read::kRecord;
    } else {
      dispatcher_->add({lines_.number(), line});
    }
    takesPlainLines_ = dispatcher_->takesPlainLines();
  }
  record = std::move(records.front());
  records.pop_front();
  takesPlainLines_ = dispatcher_->takesPlainLines();
  return Read::kRecord;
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
