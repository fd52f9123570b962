// Frames in which a blank is a space.
#include "io/read/rows/row.h"

namespace sudoku {
namespace {

// A box's cells take `pitch` columns each, and the box has `margin` columns more than that.
struct Spacing {
  int pitch;
  int margin;
};

// The last is that of a lattice, whose dividers mark the corners of every cell.
constexpr Spacing kSpacings[] = {{2, 1}, {1, 0}, {3, 1}, {3, 0}, {2, -1}, {4, 1}, {4, -1}};

// Empty if a sign stands between two cells.
Cells cellsOfBoxes(const std::vector<std::string>& boxes, int count, Spacing spacing) {
  Cells cells;
  for (const std::string_view box : boxes) {
    for (size_t at = spacing.margin > 0 ? 0 : 1; spacing.pitch == 2 && at < box.size(); at += 2) {
      if (box[at] != ' ') return {};
    }
    for (int at = 0; at < count; ++at) {
      const size_t length = at + 1 == count ? box.size() : spacing.pitch;
      cells.push_back(cellOf(trimmed(box.substr(at * spacing.pitch, length))));
      if (cells.back() == kNoCell) return {};
    }
  }
  return cells;
}

Cells cellsOfEqualBoxes(const std::vector<std::string>& boxes, int& boxColumns) {
  const int across = static_cast<int>(boxes.size());
  for (const bool onlyClassic : {true, false}) {
    for (const Spacing spacing : kSpacings) {
      const int inner = static_cast<int>(boxes[0].size()) - spacing.margin;
      const int count = inner / spacing.pitch;
      if (inner % spacing.pitch != 0 || count < 2 || count > kMaxSize / across) continue;
      const bool isLikely =
          onlyClassic ? count * across == kClassic.size()
                      : spacing.margin > 0 || usualShape(count * across) == Shape(across, count);
      Cells cells = isLikely ? cellsOfBoxes(boxes, count, spacing) : Cells();
      if (cells.empty()) continue;
      boxColumns = count;
      return cells;
    }
  }
  return {};
}

}  // namespace

Cells splitByColumns(std::string_view line, int& boxColumns) {
  const std::string_view bare = trimmed(line);
  const bool isFramed = bare.starts_with('|') && bare.ends_with('|') &&
                        (std::ranges::count(line, '|') > 2 || line.find('|') < 3);
  const auto pieces = splitWords(isFramed ? bare : line, "|");
  std::vector<std::string> boxes(pieces.begin(), pieces.end());
  if (!isFramed && line.ends_with('|')) boxes.emplace_back();  // an editor took its spaces away
  if (boxes.size() < 2 || boxes.size() > kMaxSize) return {};
  const size_t width = boxes[boxes.size() > 2 ? 1 : 0].size();
  if (!isFramed && width > 5 && boxes.front().size() + 1 == width) boxes.front().insert(0, 1, ' ');
  if (!isFramed && boxes.back().size() < width) boxes.back().resize(width, ' ');
  // Two spaced boxes without a frame each lack their outer space.
  if (!isFramed && boxes.size() == 2 && width % 2 == 0 && width >= 4) {
    const std::vector<std::string> padded = {' ' + boxes[0], boxes[1] + ' '};
    Cells cells = boxes[1].size() == width ? cellsOfBoxes(padded, width / 2, {2, 1}) : Cells();
    if (!cells.empty()) {
      boxColumns = static_cast<int>(width / 2);
      return cells;
    }
  }

  const bool areEqual = std::ranges::all_of(boxes, [&](auto& box) { return box.size() == width; });
  Cells cells = areEqual ? cellsOfEqualBoxes(boxes, boxColumns) : Cells();
  if (cells.empty() && boxes.size() >= 4) return cellsOfBoxes(boxes, 1, {1, 0});  // a bar a cell
  return cells;
}

}  // namespace sudoku
