
#include "base/formatted.h"
#include "base/text.h"
#include "grid/names.h"
#include "io/write/writers.h"

namespace sudoku {

std::string markupOf(Digit digit, std::string_view symbols) {
  if (digit == kBlank) return "";
  std::string text = digitName(digit, symbols);
  if (isDigit(text[0]) || isLetter(text[0])) return text;
  return formatted("&#{};", static_cast<int>(text[0]));
}

}  // namespace sudoku
