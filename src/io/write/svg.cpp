// Each record is drawn in a square of its own, and the squares are set out on one page.

#include "base/formatted.h"
#include "io/write/picture.h"
#include "io/write/writers.h"

namespace sudoku {
namespace {

constexpr int kSquare = 600;
constexpr double kPixel = 25.4 / 96;  // in millimetres
constexpr size_t kAcross = 2;
constexpr size_t kBytesPerWrite = 1 << 16;

}  // namespace

void drawSvg(const std::deque<Figure>& figures, const Booklet& /*booklet*/, Output& output) {
  const size_t count = figures.size();
  std::string text =
      formatted(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
                R"(viewBox="0 0 {0} {1}">)"
                "\n",
                std::min(count, kAcross) * kSquare, (count + kAcross - 1) / kAcross * kSquare);
  for (size_t i = 0; i < count; ++i) {
    text += formatted("<g transform=\"translate({} {})\">\n", i % kAcross * kSquare,
                      i / kAcross * kSquare);
    drawPicture(figures[i], {formatted(R"(width="{0}" height="{0}" )", kSquare), kSquare * kPixel},
                text);
    text += "</g>\n";
    if (text.size() < kBytesPerWrite) continue;
    output.write(text);
    text.clear();
  }
  output.write(text + "</svg>\n");
}

}  // namespace sudoku
