#include "grid/names.h"

#include "base/formatted.h"

namespace sudoku {

std::string cellName(Shape shape, int cell) {
  return formatted("r{}c{}", shape.rowOf(cell) + 1, shape.columnOf(cell) + 1);
}

std::string unitName(Shape shape, int unit) {
  constexpr std::array kKinds = {"row", "column", "box"};
  return formatted("{} {}", kKinds[unit / shape.size()], unit % shape.size() + 1);
}

std::string digitName(Digit digit, std::string_view symbols) {
  if (symbols.empty()) return digit > 9 ? std::to_string(digit) : std::string(1, '0' + digit);
  if (digit != kBlank) return {symbols[indexOf(digit)]};
  return symbols.find('0') == std::string_view::npos ? "0" : ".";
}

}  // namespace sudoku
