#include "io/format.h"

#include <array>

#include "base/table.h"
#include "io/write/writers.h"

namespace sudoku {
namespace {

constexpr std::array kFormats = {
    Format{.name = "grid", .separator = "\n", .write = writeGrid},
    Format{.name = "line", .write = writeLine},
    Format{.name = "pretty", .separator = "\n", .write = writePretty},
    Format{.name = "csv", .header = "puzzle,solution,status\n", .write = writeCsv},
    Format{.name = "json", .holdsRules = true, .holdsMarks = true, .write = writeJson},
    Format{.name = "wiki", .separator = "\n", .write = writeWiki},
    Format{.name = "svg", .holdsRules = true, .holdsMarks = true, .draw = drawSvg},
    Format{.name = "html", .holdsRules = true, .holdsMarks = true, .draw = drawBooklet},
    Format{.name = "candidates", .separator = "\n", .holdsMarks = true, .write = writeCandidates},
};

}  // namespace

std::span<const Format> allFormats() {
  return kFormats;
}

const Format& defaultFormat(Layout layout) {
  return *findByName(allFormats(), layout == Layout::kLine ? "line" : "grid");
}

}  // namespace sudoku
