// Each record is drawn in a square of its own, and the squares are set out on one page.

#include "base/formatted.h"
#include "io/write/writers.h"

namespace sudoku {
namespace {

constexpr int kSquare = 600;
constexpr int kCell = 40;
constexpr size_t kAcross = 2;
constexpr size_t kBytesPerWrite = 1 << 16;

void openSquare(int side, std::string& out) {
  const int margin = side / 18 + 2;
  out += formatted(
      R"(<svg width="{0}" height="{0}" viewBox="{1} {1} {2} {2}" font-family="sans-serif" )"
      R"(text-anchor="middle">)"
      "\n"
      R"(<rect x="{1}" y="{1}" width="{2}" height="{2}" fill="#fff"/>)"
      "\n",
      kSquare, -margin, side + 2 * margin);
}

void drawLines(int size, int rowStep, int columnStep, std::string_view style, std::string& out) {
  out += "<path d=\"";
  for (int at = 0; at <= size; ++at) {
    if (at % rowStep == 0) out += formatted("M0 {}h{}", at * kCell, size * kCell);
    if (at % columnStep == 0) out += formatted("M{} 0v{}", at * kCell, size * kCell);
  }
  out += formatted("\" fill=\"none\" stroke-linecap=\"square\" {}/>\n", style);
}

void drawDigits(const Figure& figure, const Grid& grid, bool givens, std::string_view style,
                std::string& out) {
  const int height = !figure.symbols.empty() || grid.size() < 10 ? 26 : grid.size() < 100 ? 22 : 16;
  out += formatted("<g font-size=\"{}\" {}>\n", height, style);
  for (int cell = 0; cell < grid.cellCount(); ++cell) {
    if (grid[cell] == kBlank || (figure.givens[cell] != kBlank) != givens) continue;
    out += formatted("<text x=\"{}\" y=\"{}\">{}</text>\n",
                     grid.shape().columnOf(cell) * kCell + kCell / 2,
                     grid.shape().rowOf(cell) * kCell + kCell / 2 + height * 3 / 8,
                     markupOf(grid[cell], figure.symbols));
  }
  out += "</g>\n";
}

void drawFigure(const Figure& figure, std::string& out) {
  if (const std::optional<Grid>& grid = figure.shown) {
    const Shape shape = grid->shape();
    openSquare(shape.size() * kCell, out);
    drawLines(shape.size(), 1, 1, R"(stroke="#888" stroke-width="0.75")", out);
    drawLines(shape.size(), shape.boxRows(), shape.boxColumns(),
              R"(stroke="#000" stroke-width="2.5")", out);
    // Weight as well as colour, so that they differ on a black and white print.
    drawDigits(figure, *grid, true, R"(class="given" font-weight="bold" fill="#000")", out);
    drawDigits(figure, *grid, false, R"(class="filled" fill="#2458b3")", out);
  } else {
    openSquare(kSquare, out);
    out += formatted("<text x=\"{0}\" y=\"{0}\" font-size=\"40\">{1}</text>\n", kSquare / 2,
                     statusName(figure.status.value_or(Status::kInvalid)));
  }
  out += "</svg>\n";
}

}  // namespace

void drawSvg(const std::deque<Figure>& figures, Output& output) {
  const size_t count = figures.size();
  std::string text =
      formatted(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
                R"(viewBox="0 0 {0} {1}">)"
                "\n",
                std::min(count, kAcross) * kSquare, (count + kAcross - 1) / kAcross * kSquare);
  for (size_t i = 0; i < count; ++i) {
    text += formatted("<g transform=\"translate({} {})\">\n", i % kAcross * kSquare,
                      i / kAcross * kSquare);
    drawFigure(figures[i], text);
    text += "</g>\n";
    if (text.size() < kBytesPerWrite) continue;
    output.write(text);
    text.clear();
  }
  output.write(text + "</svg>\n");
}

}  // namespace sudoku
