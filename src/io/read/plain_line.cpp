#include "io/read/plain_line.h"

#include "io/read/rows/rows.h"

namespace sudoku {
namespace {

constexpr std::string_view kAfterAField = " ,\t;:";

// Takes 81 plain signs and the separator after them, unless they need a closer look.
bool takeGrid(std::string_view& text, Grid& grid) {
  const bool isGrid = text.size() >= kPlainLength &&
                      (text.size() == kPlainLength || contains(kAfterAField, text[kPlainLength])) &&
                      readPlainPuzzle(text.data(), grid);
  if (isGrid) text.remove_prefix(std::min(text.size(), kPlainLength + 1));
  return isGrid;
}

}  // namespace

bool readAnnotatedLine(std::string_view line, Grid& grid) {
  if (!takeGrid(line, grid)) {
    const auto isHex = [](char sign) { return isDigit(sign) || (sign >= 'a' && sign <= 'f'); };
    const size_t id = std::ranges::find_if_not(line, isHex) - line.begin();
    if (id == 0 || id > 16 || id == line.size() || !contains(kAfterAField, line[id])) return false;
    if (!takeGrid(line = line.substr(id + 1), grid)) return false;
  }
  // A full grid may be the solution of a puzzle that follows, and one with blanks a second puzzle.
  const auto isFull = [](Grid& one) {
    return !std::memchr(one.cells().data(), kBlank, kPlainLength);
  };
  if (Grid next; isFull(grid) || (takeGrid(line, next) && !isFull(next))) return false;
  // The lines of a collection mostly end alike.
  thread_local std::string lastRemark;
  if (line == lastRemark) return true;
  if (!R"([-\w \t,;.#/=]{0,39})"_re.matches(line) || listsCells(line) ||
      readTitle(line).statesRules() || (line.size() >= 16 && looksLikeRegions(cellPerSign(line))))
    return false;
  lastRemark = line;
  return true;
}

}  // namespace sudoku
