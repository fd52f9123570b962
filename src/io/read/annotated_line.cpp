#include "io/read/annotated_line.h"

#include "base/text.h"
#include "io/read/label.h"
#include "io/read/plain_line.h"
#include "io/read/variants/regions.h"

namespace sudoku {
namespace {

constexpr size_t kLongestId = 16;
constexpr size_t kLongestRemark = 39;

bool isSeparator(char sign) {
  return sign == ' ' || sign == ',' || sign == '\t' || sign == ';' || sign == ':';
}

// Takes 81 plain signs and the separator after them.
bool takeGrid(std::string_view& text, Grid& grid) {
  if (text.size() < kPlainLength ||
      (text.size() > kPlainLength && !isSeparator(text[kPlainLength])) ||
      !readPlainLine(text.data(), grid)) {
    return false;
  }
  text.remove_prefix(std::min(text.size(), kPlainLength + 1));
  return true;
}

bool hasBlank(const Grid& grid) {
  return std::memchr(grid.cells().data(), kBlank, kPlainLength) != nullptr;
}

// Tells a solution from a jigsaw's regions, whose first row or first column repeats a sign at once.
bool mayBeSolution(const Grid& grid) {
  constexpr unsigned kOneToNine = 0b11'1111'1110;
  unsigned inRow = 0;
  for (int cell = 0; cell < kClassic.size(); ++cell) inRow |= 1U << grid[cell];
  return inRow == kOneToNine && grid[0] != grid[kClassic.size()] && !hasBlank(grid);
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
  // A full grid may be the solution of a puzzle that follows.
  if (!hasBlank(grid) || mayBePartOfAPuzzle(grid.cells().data())) return false;
  if (Grid solution; takeGrid(line, solution) && !mayBeSolution(solution)) return false;
  if (line.size() >= kShortestCutRegions && isRegions(line)) return false;
  return line.size() <= kLongestRemark &&
         std::ranges::all_of(line, [](char sign) { return sign >= '\t' && sign <= '~'; }) &&
         findLabel(line).empty();
}

}  // namespace sudoku
