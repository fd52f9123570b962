// Reads any bytes, and checks that every puzzle found is sound and survives being written.
#include <cstdlib>

#include "base/table.h"
#include "base/text.h"
#include "io/format.h"
#include "io/io_error.h"
#include "io/puzzle_reader.h"

namespace sudoku {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

// Only JSON must be read back. The others may be refused, but never give another puzzle.
void checkRoundTrip(const Record& record, const Format& format) {
  const Puzzle& puzzle = record.puzzle;
  std::string text(format.header);
  format.write({.puzzle = &puzzle, .symbols = record.symbols}, text);
  Input input("written", text);
  PuzzleReader reader(input, {puzzle.shape(), record.symbols});
  Record again;
  require(reader.next(again, Wait::kYes) == Read::kRecord);
  if (again.failure) return require(format.name != "json" && !puzzle.isPlain());
  require(again.puzzle.givens == puzzle.givens && !again.puzzle.marks == !puzzle.marks);
  // JSON lists the cages apart from the other clues.
  const Variant before = puzzle.rules()->variant();
  const Variant after = again.puzzle.rules()->variant();
  require(after.regions == before.regions &&
          std::ranges::is_permutation(after.clues, before.clues));
}

void readAll(const std::string& text, const ReadOptions& options) {
  Input input("fuzz", text);
  PuzzleReader reader(input, options);
  try {
    for (Record record; reader.next(record, Wait::kYes) == Read::kRecord;) {
      require(record.line > 0);
      if (record.failure) {
        require(!record.fault.empty() && harmless(record.fault) == record.fault);
        continue;
      }
      require(std::ranges::max(record.puzzle.givens.cells()) <= record.puzzle.givens.size());
      require(record.symbols.empty() || std::ssize(record.symbols) == record.puzzle.givens.size());
      checkRoundTrip(record, *findByName(allFormats(), text.size() % 2 == 0 ? "csv" : "json"));
    }
  } catch (const IoError&) {
    // Refusing the whole input is a fair answer.
  }
}

}  // namespace
}  // namespace sudoku

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string text(data, data + size);
  sudoku::readAll(text, {});
  if (size % 4 == 0) sudoku::readAll(text, {sudoku::Shape(1, 1 + size / 4 % 6), ""});
  if (size % 4 == 1) sudoku::readAll(text, {{}, "0aB#"});
  return 0;
}
