#include "io/read/janko.h"

#include <map>

#include "base/formatted.h"
#include "io/read/label.h"
#include "io/read/rows_to_grid.h"

namespace sudoku {

bool readJankoBlock(std::string_view text, uint64_t firstLine, const ReadOptions& options,
                    Records& out) {
  std::map<std::string, std::string_view> values;
  std::map<std::string, std::vector<Row>> sections;
  std::string key;
  uint64_t line = firstLine;
  for (const std::string_view each : splitLines(text)) {
    const std::string_view content = trimmed(each);
    Row row = splitRow(content, options);
    row.line = line++;
    row.text = each;
    if (!content.empty() && isLower(content[0]) && (content.size() < 2 || content[1] != ' ')) {
      key = content.substr(0, content.find(' '));
      values[key] = trimmed(content.substr(key.size()));
    } else if (!content.empty()) {
      sections[key].push_back(std::move(row));
    }
  }
  if (!values.contains("problem")) return false;
  const std::string_view label = findLabel(values["puzzle"]);
  const std::vector<Row>& rows =
      sections[options.wantsSolutions && sections.contains("solution") ? "solution" : "problem"];
  if (values.contains("areas") || !values["puzzle"].starts_with("sudoku") || rows.empty()) {
    out.push_back(refusal({firstLine},
                          formatted("this block of janko.at is {}, which is not read",
                                    !label.empty()             ? label
                                    : values.contains("areas") ? "Jigsaw Sudoku"
                                                               : "no Sudoku"),
                          Layout::kGrid));
    return true;
  }
  ReadOptions boxed = options;
  const int boxRows = numberIn(cellOf(values["patterny"]));
  const int boxColumns = numberIn(cellOf(values["patternx"]));
  if (!options.shape && boxRows * boxColumns == std::ssize(rows) && rows.size() <= kMaxSize) {
    boxed.shape = Shape(boxRows, boxColumns);
  }
  out.push_back(readWholeGrid(rows, boxed));
  out.back().label = label;
  return true;
}

}  // namespace sudoku
