// Frames in which a blank is a space.
#include "io/read/row.h"

namespace sudoku {
namespace {

// A box's cells take `pitch` columns each, and the box has `margin` columns more than that.
struct Spacing {
  int pitch;
  int margin;
};

constexpr std::array<Spacing, 6> kSpacings = {{{2, 1}, {1, 0}, {3, 1}, {3, 0}, {2, -1}, {4, 1}}};

Cells cellsOfBoxes(const std::vector<std::string>& boxes, int count, int pitch) {
  Cells cells;
  for (const std::string& box : boxes) {
    for (int at = 0; at < count; ++at) {
      const size_t length = at + 1 == count ? box.size() : pitch;
      cells.push_back(cellOf(trimmed(std::string_view(box).substr(at * pitch, length))));
      // A sign between two columns would belong to neither.
      if (cells.back() == kNoCell || (pitch == 2 && cells.back() >= kNumber)) return {};
    }
  }
  return cells;
}

}  // namespace

Cells splitByColumns(std::string_view line, int& boxColumns) {
  const bool isFramed = trimmed(line).starts_with('|') && trimmed(line).ends_with('|');
  const auto pieces = splitWords(isFramed ? trimmed(line) : line, "|");
  const int across = static_cast<int>(pieces.size());
  if (across < 2 || across > kMaxSize) return {};
  std::vector<std::string> boxes(pieces.begin(), pieces.end());
  const size_t width = boxes[across > 2 ? 1 : 0].size();
  if (!isFramed && boxes.front().size() + 1 == width) boxes.front().insert(0, 1, ' ');
  if (!isFramed && boxes.back().size() < width) boxes.back().resize(width, ' ');

  if (std::ranges::all_of(boxes, [&](const auto& box) { return box.size() == width; })) {
    for (const Spacing spacing : kSpacings) {
      const int inner = static_cast<int>(width) - spacing.margin;
      const int count = inner / spacing.pitch;
      const std::optional<Shape> shape = usualShape(std::min(count, kMaxSize) * across);
      if (inner % spacing.pitch != 0 || count < 2 || !shape || shape->boxColumns() != count) continue;
      Cells cells = cellsOfBoxes(boxes, count, spacing.pitch);
      if (!cells.empty()) boxColumns = count;
      return cells;
    }
  }
  return across < 4 ? Cells() : cellsOfBoxes(boxes, 1, 1);  // a bar after each cell
}

}  // namespace sudoku
