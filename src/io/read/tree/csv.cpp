#include "io/read/tree/tree.h"

namespace sudoku {

std::optional<CsvHeader> readCsvHeader(std::string_view line) {
  const size_t at = line.find_first_of(",;\t");
  if (at > 32 || isDigit(line[0])) return std::nullopt;
  CsvHeader header = {line[at], splitFields(line, line[at])};
  const std::vector<std::string>& columns = header.columns;
  const auto has = [&](Topic topic) { return any_of(columns, std::bind_front(names, topic)); };
  // Such as c0 to c80, r1c1 to r9c9, or the bare 0 to 80 of a data frame.
  const auto isNumbered = [](auto& name, bool) { return !name.empty() && isDigit(name.back()); };
  const auto cells = std::search_n(columns.begin(), columns.end(), kClassicCells, true, isNumbered);
  if (cells != columns.end() &&
      (isLetter(cells->front()) || isOneOf(cells[0] + '-' + cells[80], "0-80 1-81")))
    header.firstCell = cells - columns.begin();
  if (!header.firstCell && !has(Topic::kPuzzle)) return std::nullopt;
  header.hasRules =
      has(Topic::kParts) || has(Topic::kRules) || has(Topic::kKind) ||
      any_of(columns, [](auto& name) { return readSetting(name, "1").statesRules(); });
  // "Puzzle, easy", "Puzzle;7" and "Puzzle,,," are titles.
  const bool isTitle = columns.size() > 8 || R"(^[^,]*, [^,]*$|[,;\t][ "]*(\d|$))"_re.isIn(line);
  const bool isSure = header.firstCell || header.hasRules || has(Topic::kSolution);
  return isSure || !isTitle ? std::optional(header) : std::nullopt;
}

Entries readCsvRow(std::string_view text, uint64_t line, const CsvHeader& header,
                   const ReadOptions& options) {
  const std::vector<std::string> fields = splitFields(text, header.delimiter);
  std::vector<std::string> columns = header.columns;
  if (columns.empty()) columns.resize(fields.size());
  // Our own table has this column only in the rows that need it.
  if (columns.back() == "status") columns.emplace_back("variant");
  if (columns.back() == "variant" && fields.size() < columns.size()) columns.pop_back();
  if (fields.size() != columns.size() || consistsOf(text, " \t,;\"")) return {};
  Node row = {Node::Kind::kObject, line};
  Node cells = {Node::Kind::kList, line, "puzzle"};
  for (size_t at = 0; at < fields.size(); ++at)
    (header.firstCell && at - *header.firstCell < kClassicCells ? cells : row)
        .children.push_back(nodeOfText(line, columns[at], fields[at]));
  // It may rather be a row of an 81x81.
  const std::optional<Row> whole = row.children.empty() ? rowOfNode(cells, options) : std::nullopt;
  if (row.children.empty() && !(whole && fitsAsPuzzle(whole->likeliest(), options))) return {};
  if (header.firstCell) row.children.push_back(std::move(cells));
  return walk(row, nullptr, options);
}

}  // namespace sudoku
