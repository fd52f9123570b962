#include "io/format.h"

#include <array>

#include "io/write/writers.h"

namespace sudoku {
namespace {

constexpr std::array kFormats = {
    Format{.name = "grid", .separator = "\n", .write = writeGrid},
    Format{.name = "line", .write = writeLine},
    Format{.name = "json", .write = writeJson},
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
