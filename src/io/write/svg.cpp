// Each record is drawn in a square of its own, and bindSvg sets the squares out on one sheet.

#include "base/formatted.h"
#include "io/write/writers.h"

namespace sudoku {
namespace {

constexpr int kSquare = 600;  // as in kSvgHeader
constexpr int kCell = 40;
constexpr std::string_view kRecordEnd = "</svg>\n";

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

void drawDigits(const Answer& answer, bool givens, std::string_view style, std::string& out) {
  const Grid& grid = *answer.shownGrid();
  const int height = !answer.symbols.empty() || grid.size() < 10 ? 26 : grid.size() < 100 ? 22 : 16;
  out += formatted("<g font-size=\"{}\" {}>\n", height, style);
  for (int cell = 0; cell < grid.cellCount(); ++cell) {
    if (grid[cell] == kBlank || answer.isGiven(cell) != givens) continue;
    out += formatted("<text x=\"{}\" y=\"{}\">{}</text>\n",
                     grid.shape().columnOf(cell) * kCell + kCell / 2,
                     grid.shape().rowOf(cell) * kCell + kCell / 2 + height * 3 / 8,
                     markupOf(grid[cell], answer.symbols));
  }
  out += "</g>\n";
}

}  // namespace

void writeSvg(const Answer& answer, std::string& out) {
  if (const Grid* grid = answer.shownGrid()) {
    const Shape shape = grid->shape();
    openSquare(shape.size() * kCell, out);
    drawLines(shape.size(), 1, 1, R"(stroke="#888" stroke-width="0.75")", out);
    drawLines(shape.size(), shape.boxRows(), shape.boxColumns(),
              R"(stroke="#000" stroke-width="2.5")", out);
    // Weight as well as colour, so that they differ on a black and white print.
    drawDigits(answer, true, R"(class="given" font-weight="bold" fill="#000")", out);
    drawDigits(answer, false, R"(class="filled" fill="#2458b3")", out);
  } else {
    openSquare(kSquare, out);
    out += formatted("<text x=\"{0}\" y=\"{0}\" font-size=\"40\">{1}</text>\n", kSquare / 2,
                     statusName(*answer.status));
  }
  out += kRecordEnd;
}

std::string bindSvg(std::string_view records) {
  constexpr size_t kAcross = 2;
  size_t count = 0;
  std::string sheet;
  for (size_t end = 0; (end = records.find(kRecordEnd)) != std::string_view::npos; ++count) {
    sheet += formatted("<g transform=\"translate({} {})\">\n{}</g>\n", count % kAcross * kSquare,
                       count / kAcross * kSquare, records.substr(0, end + kRecordEnd.size()));
    records.remove_prefix(end + kRecordEnd.size());
  }
  sheet.insert(
      0, formatted(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
                   R"(viewBox="0 0 {0} {1}">)"
                   "\n",
                   std::min(count, kAcross) * kSquare, (count + kAcross - 1) / kAcross * kSquare));
  sheet += "</svg>\n";
  return sheet;
}

}  // namespace sudoku
