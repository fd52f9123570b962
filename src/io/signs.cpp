#include "io/signs.h"

namespace sudoku {
namespace {

constexpr std::string_view kUsualSigns = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// The bulk of a batch's output, in a form that compilers vectorise.
void appendClassicLine(const Digit* __restrict cells, std::string& out) {
  std::array<char, kClassic.cellCount()> text;
  for (size_t i = 0; i < text.size(); ++i) {
    text[i] = static_cast<char>(cells[i] == kBlank ? '.' : '0' + cells[i]);
  }
  out.append(text.data(), text.size());
}

}  // namespace

std::string cellText(Digit digit, std::string_view symbols) {
  if (symbols.empty()) return std::to_string(digit);
  if (digit != kBlank) return {symbols[digit - 1]};
  return symbols.find('0') == std::string_view::npos ? "0" : ".";
}

void appendLine(const Grid& grid, std::string_view symbols, std::string& out) {
  if (symbols.empty() && grid.size() == kClassic.size()) {
    appendClassicLine(grid.cells().data(), out);
    return;
  }
  const std::string_view signs = symbols.empty() ? kUsualSigns : symbols;
  const bool asNumbers = static_cast<size_t>(grid.size()) > signs.size();
  for (int cell = 0; cell < grid.cellCount(); ++cell) {
    if (asNumbers && cell > 0) out += ',';
    if (grid[cell] == kBlank) {
      out += '.';
    } else if (asNumbers) {
      out += std::to_string(grid[cell]);
    } else {
      out += signs[grid[cell] - 1];
    }
  }
}

}  // namespace sudoku
