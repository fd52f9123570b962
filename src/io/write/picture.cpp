#include "io/write/picture.h"

#include <bit>
#include <set>

#include "base/formatted.h"
#include "grid/marks.h"
#include "io/write/writers.h"

namespace sudoku {
namespace {

constexpr int kCell = 40;
constexpr int kInset = 3;  // of a cage's outline
constexpr int kSideOfAWord = 600;

void openSquare(int side, std::string_view size, std::string& out) {
  const int margin = side / 18 + 2;
  out += formatted(R"(<svg {0}viewBox="{1} {1} {2} {2}" font-family="sans-serif" )"
                   R"(text-anchor="middle">)"
                   "\n"
                   R"(<rect x="{1}" y="{1}" width="{2}" height="{2}" fill="#fff"/>)"
                   "\n",
                   size, -margin, side + 2 * margin);
}

// An unsolved puzzle shows the entries among its pencil marks too.
Grid digitsOf(const Figure& figure) {
  return *figure.shown == figure.puzzle.givens ? filledCells(figure.puzzle) : *figure.shown;
}

class Picture {
 public:
  Picture(const Figure& figure, std::string& out)
      : figure_(figure), grid_(digitsOf(figure)), rules_(figure.puzzle.rules()), out_(out) {}

  void draw() {
    const Variant& variant = rules_->variant();
    if (variant.hasWindows) drawWindows();
    if (variant.hasDiagonals) {
      drawPath(formatted("M0 0L{0} {0}M{0} 0L0 {0}", size_ * kCell),
               R"(class="diagonals" stroke="#aaa" stroke-width="1.5")");
    }
    drawPath(lines(1, 1), R"(stroke="#888" stroke-width="0.75")");
    drawPath(variant.regions.empty() ? lines(shape_.boxRows(), shape_.boxColumns()) : walls(),
             R"(stroke="#000" stroke-width="2.5")");
    for (const Cage& cage : variant.cages) drawCage(cage);
    // Weight as well as colour, so that they differ on a black and white print.
    drawDigits(true, R"(class="given" font-weight="bold" fill="#000")");
    drawDigits(false, R"(class="filled" fill="#2458b3")");
    if (figure_.puzzle.marks) drawMarks(*figure_.puzzle.marks);
  }

 private:
  int leftOf(int cell) const { return shape_.columnOf(cell) * kCell; }
  int topOf(int cell) const { return shape_.rowOf(cell) * kCell; }

  void drawPath(std::string_view path, std::string_view style) {
    out_ += formatted("<path d=\"{}\" fill=\"none\" stroke-linecap=\"square\" {}/>\n", path, style);
  }

  void drawText(int x, int y, std::string_view text) {
    out_ += formatted("<text x=\"{}\" y=\"{}\">{}</text>\n", x, y, text);
  }

  std::string lines(int rowStep, int columnStep) const {
    std::string path;
    for (int at = 0; at <= size_; ++at) {
      if (at % rowStep == 0) path += formatted("M0 {}h{}", at * kCell, size_ * kCell);
      if (at % columnStep == 0) path += formatted("M{} 0v{}", at * kCell, size_ * kCell);
    }
    return path;
  }

  std::string walls() const {
    std::string path = lines(size_, size_);
    for (int cell = 0; cell < shape_.cellCount(); ++cell) {
      const auto isWall = [&](int other) { return rules_->areaOf(other) != rules_->areaOf(cell); };
      if (leftOf(cell) > 0 && isWall(cell - 1))
        path += formatted("M{} {}v{}", leftOf(cell), topOf(cell), kCell);
      if (topOf(cell) > 0 && isWall(cell - size_))
        path += formatted("M{} {}h{}", leftOf(cell), topOf(cell), kCell);
    }
    return path;
  }

  void drawWindows() {
    for (int unit = rules_->firstWindow(); unit < rules_->unitCount(); ++unit) {
      const int corner = rules_->cellsIn(unit).front();
      out_ += formatted(
          "<rect class=\"window\" x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\" "
          "fill=\"#ddd\"/>\n",
          leftOf(corner), topOf(corner), shape_.boxRows() * kCell);
    }
  }

  // A line just inside each side of a cell that has no cell of the cage beyond it; (down, right)
  // points out through that side. Each end of the line depends on the neighbour along it. If that
  // is not in the cage, this is an outer corner and the line stops short. If it is, the line goes
  // on to the cell's edge to meet the neighbour's, or past the edge where the cage turns an inner
  // corner.
  std::string outlineOf(const Cage& cage) const {
    const auto has = [&](int row, int column) {
      return column >= 0 && column < size_ &&
             std::ranges::count(cage.cells, shape_.cellAt(row, column)) > 0;
    };
    std::string path;
    for (const int cell : cage.cells) {
      const int row = shape_.rowOf(cell);
      const int column = shape_.columnOf(cell);
      for (const auto& [down, right] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
        if (has(row + down, column + right)) continue;
        for (const int end : {-1, 1}) {
          const int alongY = end * right;
          const int alongX = end * down;
          const int reach =
              kCell / 2 + (!has(row + alongY, column + alongX)                 ? -kInset
                           : has(row + alongY + down, column + alongX + right) ? kInset
                                                                               : 0);
          path +=
              formatted("{}{} {}", end < 0 ? 'M' : 'L',
                        leftOf(cell) + kCell / 2 + right * (kCell / 2 - kInset) + alongX * reach,
                        topOf(cell) + kCell / 2 + down * (kCell / 2 - kInset) + alongY * reach);
        }
      }
    }
    return path;
  }

  void drawCage(const Cage& cage) {
    drawPath(outlineOf(cage),
             R"(class="cage" stroke="#000" stroke-width="0.7" stroke-dasharray="2 3")");
    // A cage in several pieces has its sum in each, with a letter to tell which belong together.
    const std::vector<int> corners = cornersOf(cage);
    const std::string letter =
        corners.size() > 1 ? std::string(1, static_cast<char>('a' + splitCages_++ % 26)) : "";
    for (const int corner : corners) {
      out_ += formatted(
          R"(<text class="sum" x="{}" y="{}" font-size="9" text-anchor="start" stroke="#fff" )"
          R"(stroke-width="3" paint-order="stroke">{}{}</text>)"
          "\n",
          leftOf(corner) + kInset, topOf(corner) + 10, cage.sum, letter);
    }
  }

  // The first cell of each piece, found by flooding the cage from the first cell not yet reached.
  std::vector<int> cornersOf(const Cage& cage) const {
    std::set<int> left(cage.cells.begin(), cage.cells.end());
    std::vector<int> corners;
    while (!left.empty()) {
      for (std::vector<int> reached = {corners.emplace_back(*left.begin())}; !reached.empty();) {
        const int cell = reached.back();
        reached.pop_back();
        if (left.erase(cell) == 0) continue;
        reached.insert(reached.end(), {cell - size_, cell + size_});
        if (leftOf(cell) > 0) reached.push_back(cell - 1);
        if (leftOf(cell + 1) > 0) reached.push_back(cell + 1);
      }
    }
    return corners;
  }

  void drawDigits(bool givens, std::string_view style) {
    const int height = !figure_.symbols.empty() || size_ < 10 ? 26 : size_ < 100 ? 22 : 16;
    out_ += formatted("<g font-size=\"{}\" {}>\n", height, style);
    for (int cell = 0; cell < grid_.cellCount(); ++cell) {
      if (grid_[cell] == kBlank || (figure_.puzzle.givens[cell] != kBlank) != givens) continue;
      drawText(leftOf(cell) + kCell / 2, topOf(cell) + kCell / 2 + height * 3 / 8,
               markupOf(grid_[cell], figure_.symbols));
    }
    out_ += "</g>\n";
  }

  // Each digit has its own place in the cell, as on a telephone.
  void drawMarks(const Marks& marks) {
    out_ += "<g font-size=\"10\" class=\"marks\" fill=\"#444\">\n";
    for (int cell = 0; cell < grid_.cellCount(); ++cell) {
      for (unsigned rest = grid_[cell] == kBlank ? marks[cell] : 0; rest != 0; rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        drawText(leftOf(cell) + 9 + index % 3 * 11, topOf(cell) + 13 + index / 3 * 11,
                 markupOf(digitAt(index), figure_.symbols));
      }
    }
    out_ += "</g>\n";
  }

  const Figure& figure_;
  const Grid grid_;
  const Shape shape_ = grid_.shape();
  const int size_ = shape_.size();
  const std::shared_ptr<const Rules> rules_;
  std::string& out_;
  int splitCages_ = 0;
};

}  // namespace

void drawPicture(const Figure& figure, std::string_view size, std::string& out) {
  openSquare(figure.shown ? figure.shown->size() * kCell : kSideOfAWord, size, out);
  if (figure.shown) {
    Picture(figure, out).draw();
  } else {
    out += formatted("<text x=\"{0}\" y=\"{0}\" font-size=\"40\">{1}</text>\n", kSideOfAWord / 2,
                     statusName(figure.status.value_or(Status::kInvalid)));
  }
  out += "</svg>\n";
}

}  // namespace sudoku
