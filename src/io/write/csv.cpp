#include "io/signs.h"
#include "io/write/writers.h"

namespace sudoku {

void appendCsvField(const Grid* grid, std::string_view symbols, std::string& out) {
  if (!grid) return;
  if (symbols.empty() && grid->size() <= std::ssize(kUsualSigns)) {
    return appendLine(*grid, symbols, out);
  }
  std::string text;
  appendLine(*grid, symbols, text);
  // A spreadsheet would run these as formulas.
  if (text.find_first_of("=+-@") == 0) text.insert(0, 1, '\'');
  if (text.find_first_of(",\"") == std::string::npos) {
    out += text;
    return;
  }
  out += '"';
  for (const char sign : text) out.append(sign == '"' ? 2 : 1, sign);
  out += '"';
}

void writeCsv(const Answer& answer, std::string& out) {
  appendCsvField(answer.givens(), answer.symbols, out);
  out += ',';
  appendCsvField(answer.solution, answer.symbols, out);
  out += ',';
  if (answer.status) out += statusName(*answer.status);
  if (!answer.title.empty()) out.append(",\"").append(answer.title) += '"';
  out += '\n';
}

}  // namespace sudoku
