#include "cli/messages.h"

#include <cstdio>

#include "base/formatted.h"
#include "io/signs.h"

namespace sudoku {

std::string messageLine(std::string_view text) {
  std::string line = "sudoku: ";
  for (const char sign : text) {
    const auto code = static_cast<unsigned char>(sign);
    if ((code < ' ' && sign != '\t') || code == 0x7f) {
      line += formatted("\\x{:02x}", code);
    } else {
      line += sign;
    }
  }
  return line + '\n';
}

void printMessage(std::string_view text) {
  std::fputs(messageLine(text).c_str(), stderr);
}

std::string describeClash(const Grid& grid, const Clash& clash, std::string_view symbols) {
  const Shape shape = grid.shape();
  return formatted("{} and {} are both {}, in {}", cellName(shape, clash.first),
                   cellName(shape, clash.second), cellText(grid[clash.first], symbols),
                   unitName(shape, clash.unit));
}

std::string describeFailure(const Grid& puzzle, const Outcome& outcome, std::string_view symbols) {
  if (outcome.ending == Ending::kTimeLimit) return "unknown: the time limit was reached";
  if (outcome.ending == Ending::kMemoryLimit) return "unknown: it would take more than 2 GiB";
  if (outcome.ending == Ending::kInterrupted) return "interrupted";
  const auto clash = firstClash(puzzle);
  return clash ? "no solution: " + describeClash(puzzle, *clash, symbols) : "no solution";
}

std::string counted(uint64_t count, std::string_view one, std::string_view many) {
  return formatted("{} {}", count, count == 1 ? one : many);
}

}  // namespace sudoku
