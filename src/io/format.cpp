#include "io/format.h"

#include <array>

#include "io/write/writers.h"

namespace sudoku {
namespace {

constexpr std::array kFormats = {
    Format{.name = "grid", .separator = "\n", .write = writeGrid},
    Format{.name = "line", .write = writeLine},
    Format{.name = "pretty", .separator = "\n", .write = writePretty},
    Format{.name = "csv", .header = "puzzle,solution,status\n", .write = writeCsv},
    Format{.name = "json", .write = writeJson},
    Format{.name = "wiki", .separator = "\n", .write = writeWiki},
    Format{.name = "svg",
           .header = kSvgHeader,
           .footer = "</svg>\n",
           .write = writeSvg,
           .bind = bindSvg},
};

}  // namespace

std::span<const Format> allFormats() {
  return kFormats;
}

const Format* findFormat(std::string_view name) {
  const auto* found = std::ranges::find(kFormats, name, &Format::name);
  return found == kFormats.end() ? nullptr : found;
}

const Format& defaultFormat(Layout layout) {
  return *findFormat(layout == Layout::kLine ? "line" : "grid");
}

}  // namespace sudoku
