#include "io/read/csv.h"

#include <algorithm>

#include "base/formatted.h"
#include "io/read/field_names.h"
#include "io/read/label.h"
#include "io/read/one_line.h"
#include "io/read/variants/notations.h"

namespace sudoku {
namespace {

constexpr ptrdiff_t kCells = kClassic.cellCount();

}  // namespace

std::optional<CsvHeader> CsvHeader::parse(std::string_view line, const ReadOptions& options) {
  const size_t at = line.find_first_of(",;\t");
  if (at > 32 || (at > 0 && isDigit(line[0]))) return std::nullopt;
  CsvHeader header;
  header.delimiter_ = line[at];
  const std::vector<std::string>& names = header.names_ = splitFields(line, line[at]);

  // Such as c0 to c80, r1c1 to r9c9, or the bare 0 to 80 of a data frame.
  const auto isNumbered = [](const std::string& name) {
    return !name.empty() && isDigit(name.back());
  };
  const auto cells = std::search_n(names.begin(), names.end(), kCells, true,
                                   [&](const auto& name, bool) { return isNumbered(name); });
  if (cells != names.end() && (isLetter(cells->front()) || (cells[0] == "0" && cells[80] == "80") ||
                               (cells[0] == "1" && cells[80] == "81"))) {
    header.puzzle_ = header.wanted_ = cells - names.begin();
    header.isCellAField_ = true;
    return header;
  }

  const auto puzzle = std::ranges::find_if(names, namesPuzzle);
  const auto solution = std::ranges::find_if(names, namesSolution);
  // "Puzzle, easy", "Puzzle;7" and "Puzzle,,," are titles.
  const bool isTitle = (contains(line, ", ") && names.size() == 2) || names.size() > 8 ||
                       names.back().empty() ||
                       std::ranges::any_of(names, [](auto& name) { return isDigit(name[0]); });
  if (puzzle == names.end() || (solution == names.end() && isTitle)) return std::nullopt;
  header.hasRules_ = std::ranges::any_of(
      names, [](auto& name) { return namesRules(name) || !findLabel(name).empty(); });
  header.puzzle_ = puzzle - names.begin();
  header.wanted_ =
      (options.wantsSolutions && solution != names.end() ? solution : puzzle) - names.begin();
  return header;
}

std::optional<Record> CsvHeader::read(std::string_view line, Place place,
                                      const ReadOptions& options) const {
  const std::vector<std::string> fields = splitFields(line, delimiter_);
  if (fields.size() != names_.size() || consistsOf(line, " \t,;\"")) return std::nullopt;
  Record record;
  if (isCellAField_) {
    const Cells cells = cellPerWord(std::span(fields).subspan(puzzle_, kCells));
    if (!fitsAsPuzzle(cells, options) && names_.size() == kCells) return std::nullopt;  // an 81x81
    record = readWholePuzzle(cells, place, options);
  } else {
    const std::string& field = fields[fields[wanted_].empty() ? puzzle_ : wanted_];
    record = readNotation(field, place, options).value_or(readPuzzleField(field, place, options));
  }
  for (size_t at = 0; at < fields.size(); ++at) {
    if (at == puzzle_ || (isCellAField_ && at - puzzle_ < kCells)) continue;
    const bool isNamed = namesRules(names_[at]) && fields[at].size() > 3;
    if (!addRulesIn(fields[at], record) && isNamed && !record.failure) {
      return refusal(place, formatted("the column {} holds rules in a form that is not read",
                                      excerpt(names_[at])));
    }
    record.label.add(findLabel(names_[at], fields[at]));
  }
  return record;
}

}  // namespace sudoku
