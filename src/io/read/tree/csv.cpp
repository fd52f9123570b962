#include "io/read/tree/tree.h"

namespace sudoku {
namespace {

constexpr ptrdiff_t kCells = kClassic.cellCount();

}  // namespace

std::optional<CsvHeader> readCsvHeader(std::string_view line) {
  const size_t at = line.find_first_of(",;\t");
  if (at > 32 || (at > 0 && isDigit(line[0]))) return std::nullopt;
  CsvHeader header = {line[at], splitFields(line, line[at])};
  const std::vector<std::string>& names = header.names;

  // Such as c0 to c80, r1c1 to r9c9, or the bare 0 to 80 of a data frame.
  const auto isNumbered = [](const std::string& name, bool) {
    return !name.empty() && isDigit(name.back());
  };
  const auto cells = std::search_n(names.begin(), names.end(), kCells, true, isNumbered);
  header.isCellAField =
      cells != names.end() && (isLetter(cells->front()) || (cells[0] == "0" && cells[80] == "80") ||
                               (cells[0] == "1" && cells[80] == "81"));
  header.puzzle =
      (header.isCellAField ? cells : std::ranges::find_if(names, namesPuzzle)) - names.begin();
  header.hasRules = std::ranges::any_of(names, [](const std::string& name) {
    return namesRules(name) || namesRuleList(name) || namesKind(name) ||
           readSetting(name, "1").statesRules();
  });
  // "Puzzle, easy", "Puzzle;7" and "Puzzle,,," are titles.
  const bool isTitle = (contains(line, ", ") && names.size() == 2) || names.size() > 8 ||
                       names.back().empty() ||
                       std::ranges::any_of(names, [](auto& name) { return isDigit(name[0]); });
  const bool isSure =
      header.isCellAField || header.hasRules || std::ranges::any_of(names, namesSolution);
  return header.puzzle < names.size() && (isSure || !isTitle) ? std::optional(header)
                                                              : std::nullopt;
}

Entries readCsvRow(std::string_view text, uint64_t line, const CsvHeader& header,
                   const ReadOptions& options) {
  const std::vector<std::string> fields = splitFields(text, header.delimiter);
  std::vector<std::string> names = header.names;
  // Our own table has this column only in the rows that need it.
  if (!names.empty() && names.back() == "status" && fields.size() > names.size())
    names.emplace_back("variant");
  if (!names.empty() && names.back() == "variant" && fields.size() < names.size()) names.pop_back();
  if (names.empty()) names.resize(fields.size());
  if (fields.size() != names.size() || consistsOf(text, " \t,;\"")) return {};
  Node row = {Node::Kind::kObject, line};
  Node cells = {Node::Kind::kList, line, "puzzle"};
  for (size_t at = 0; at < fields.size(); ++at) {
    const bool isCell = header.isCellAField && at - header.puzzle < kCells;
    Node field = nodeOfText(line, names[at], fields[at]);
    if (isCell) field.kind = Node::Kind::kLiteral;
    (isCell ? cells : row).children.push_back(std::move(field));
  }
  if (header.isCellAField) {
    const std::optional<Row> whole = rowOfNode(cells, options);
    if (row.children.empty() && !(whole && fitsAsPuzzle(whole->likeliest(), options)))
      return {};  // a row of an 81x81
    row.children.push_back(std::move(cells));
  }
  return walk(row, nullptr, options);
}

}  // namespace sudoku
