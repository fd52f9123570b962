#include "cli/messages.h"

#include <unistd.h>

#include <bit>

#include "base/formatted.h"
#include "grid/names.h"
#include "io/output.h"

namespace sudoku {

// U+0080 to U+009F are controls too: in UTF-8 after the byte C2, and in Latin-1 by themselves. The
// same bytes also end many harmless characters, such as the strokes of a frame.
std::string harmless(std::string_view text) {
  std::string shown;
  int awaited = 0;  // bytes, to finish a character of UTF-8
  for (size_t at = 0; at < text.size(); ++at) {
    const auto code = static_cast<unsigned char>(text[at]);
    const bool startsControl =
        code == 0xc2 && at + 1 < text.size() && (text[at + 1] & 0xe0) == 0x80;
    const bool isControl = (code < ' ' && code != '\t') || code == 0x7f || startsControl ||
                           ((code & 0xe0) == 0x80 && awaited <= 0);
    shown += isControl ? formatted("\\x{:02x}", code) : std::string(1, text[at]);
    const int leadingOnes = isControl ? 0 : std::countl_one(code);
    awaited = (leadingOnes == 1 ? awaited : leadingOnes) - 1;
  }
  return shown;
}

std::string messageLine(std::string_view text) {
  return formatted("sudoku: {}\n", harmless(text));
}

void printMessage(std::string_view text) {
  writeToStandardError(messageLine(text));
}

void writeToStandardError(std::string_view text) {
  writeAll(STDERR_FILENO, text);
}

std::string describeClash(const Puzzle& puzzle, const Clash& clash, std::string_view symbols) {
  const Grid& grid = puzzle.givens;
  const Shape shape = grid.shape();
  return formatted("{} and {} are both {}, in {}", cellName(shape, clash.first),
                   cellName(shape, clash.second), digitName(grid[clash.first], symbols),
                   unitName(*puzzle.rules(), clash.unit));
}

std::string describeFailure(const Puzzle& puzzle, const Outcome& outcome,
                            std::string_view symbols) {
  if (outcome.ending == Ending::kInterrupted) return "interrupted";
  if (!outcome.isKnown()) return formatted("unknown: {}", describeLimit(outcome.ending));
  const auto clash = firstClash(puzzle);
  return clash ? "no solution: " + describeClash(puzzle, *clash, symbols) : "no solution";
}

std::string counted(uint64_t count, std::string_view one, std::string_view many) {
  return formatted("{} {}", count, count == 1 ? one : many);
}

}  // namespace sudoku
