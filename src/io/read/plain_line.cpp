#include "io/read/plain_line.h"

#include "io/read/line_kinds.h"
#include "io/read/regions.h"

namespace sudoku {
namespace {

constexpr size_t kLongestId = 16;
constexpr size_t kLongestRemark = 39;

bool isSeparator(char sign) {
  return sign == ' ' || sign == ',' || sign == '\t' || sign == ';' || sign == ':';
}

// Takes 81 plain signs and the separator after them, unless they need a closer look.
bool takeGrid(std::string_view& text, Grid& grid) {
  if (text.size() < kPlainLength ||
      (text.size() > kPlainLength && !isSeparator(text[kPlainLength])) ||
      !readPlainPuzzle(text.data(), grid)) {
    return false;
  }
  text.remove_prefix(std::min(text.size(), kPlainLength + 1));
  return true;
}

bool isFull(const Grid& grid) {
  return std::memchr(grid.cells().data(), kBlank, kPlainLength) == nullptr;
}

}  // namespace

bool readAnnotatedLine(std::string_view line, Grid& grid) {
  if (!takeGrid(line, grid)) {
    const auto isHex = [](char sign) { return isDigit(sign) || (sign >= 'a' && sign <= 'f'); };
    const size_t id = std::ranges::find_if_not(line, isHex) - line.begin();
    if (id == 0 || id > kLongestId || id == line.size() || !isSeparator(line[id])) return false;
    line.remove_prefix(id + 1);
    if (!takeGrid(line, grid)) return false;
  }
  // A full grid may be the solution of a puzzle that follows, and one with blanks a second puzzle.
  if (Grid next; isFull(grid) || (takeGrid(line, next) && !isFull(next))) return false;
  const auto isPlain = [](char sign) {
    return isDigit(sign) || isLetter(sign) || contains(" \t,;.#/=_-", sign);
  };
  // The lines of a collection mostly end alike.
  thread_local std::string lastRemark;
  if (line == lastRemark) return true;
  if (line.size() > kLongestRemark || !std::ranges::all_of(line, isPlain) || listsCells(line) ||
      readTitle(line).statesRules() || (line.size() >= 16 && looksLikeRegions(cellPerSign(line))))
    return false;
  lastRemark = line;
  return true;
}

}  // namespace sudoku
