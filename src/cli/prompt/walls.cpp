#include "cli/prompt/walls.h"

#include "rules/rule.h"

namespace sudoku::prompt {
namespace {

// Between two cells. Without cages, each area's border is drawn as a cage's wall.
enum Wall : uint8_t { kOpen, kOfArea, kOfCage, kOfBoth };

struct Strokes {
  std::array<std::string_view, 4> across;
  std::array<std::string_view, 4> upright;
  // By the walls that meet there, a bit for each of up, down, left and right.
  std::array<std::string_view, 16> corners;
};

constexpr Strokes kAscii = {
    {" ", ".", "-", "="},
    {" ", ":", "|", "#"},
    {" ", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+"}};
constexpr Strokes kUnicode = {
    {" ", "╍", "─", "━"},
    {" ", "╏", "│", "┃"},
    {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤", "╶", "└", "┌", "├", "─", "┴", "┬", "┼"}};

}  // namespace

bool needsWalls(const Rules& rules) {
  return rules.shape().size() <= kMaxSizeWithConstraints &&
         (!rules.variant().regions.empty() || rules.variant().has(kCage));
}

std::string drawWalls(const Rules& rules, size_t margin, bool isUnicode,
                      const std::function<std::string(int)>& drawCell) {
  const int size = rules.shape().size();
  const Strokes& strokes = isUnicode ? kUnicode : kAscii;
  const bool hasCages = rules.variant().has(kCage);
  std::vector<const Clue*> cageOf(size * size);
  for (const Clue& clue : rules.variant().clues) {
    for (const int cell : clue.rule == &kCage ? std::span(clue.cells) : std::span<const int>())
      cageOf[cell] = &clue;
  }
  const auto wallBetween = [&](int row, int column, int otherRow, int otherColumn) -> int {
    const auto isInside = [&](int line, int other) {
      return std::min(line, other) >= 0 && std::max(line, other) < size;
    };
    if (!isInside(row, column) && !isInside(otherRow, otherColumn)) return kOpen;
    if (!isInside(row, column) || !isInside(otherRow, otherColumn))
      return hasCages ? kOfBoth : kOfCage;
    const int one = row * size + column;
    const int other = otherRow * size + otherColumn;
    const int area = rules.areaOf(one) == rules.areaOf(other) ? kOpen
                     : hasCages                               ? kOfArea
                                                              : kOfCage;
    return area | (cageOf[one] == cageOf[other] ? kOpen : kOfCage);
  };
  const auto above = [&](int row, int column) { return wallBetween(row - 1, column, row, column); };
  const auto before = [&](int row, int column) {
    return wallBetween(row, column - 1, row, column);
  };

  std::string text = margin > 0 ? formatted("{:>{}}", "c ", margin) : "";
  for (int column = 1; margin > 0 && column <= size; ++column)
    text += formatted("{:>3}{}", column, column < size ? ' ' : '\n');
  for (int row = 0; row <= size; ++row) {
    std::string walls(margin, ' ');
    std::string cells =
        margin > 0 ? formatted("{:>{}} ", formatted("r{}", row + 1), margin - 1) : "";
    for (int column = 0; column <= size; ++column) {
      walls +=
          strokes
              .corners[(before(row - 1, column) != kOpen) + 2 * (before(row, column) != kOpen) +
                       4 * (above(row, column - 1) != kOpen) + 8 * (above(row, column) != kOpen)];
      cells += strokes.upright[before(row, column)];
      if (column == size) break;
      // A sum stands in the wall above its cage's first cell.
      const Clue* cage = row < size ? cageOf[row * size + column] : nullptr;
      const bool hasSum =
          cage && !cage->numbers.empty() && std::ranges::min(cage->cells) == row * size + column;
      const std::string sum = hasSum ? std::to_string(cage->numbers[0]) : "";
      walls += sum;
      for (size_t at = sum.size(); at < 3; ++at) walls += strokes.across[above(row, column)];
      if (row < size) cells += drawCell(row * size + column);
    }
    text += walls + '\n' + (row < size ? cells + '\n' : "");
  }
  return text;
}

}  // namespace sudoku::prompt
