// Lines of a key and its value, and under some keys a section of rows.
#include <map>

#include "io/read/line_kinds.h"
#include "io/read/notations/notations.h"
#include "io/read/rows/rows.h"

namespace sudoku {
namespace {

struct Section {
  std::string_view value;
  std::vector<Row> rows;

  Cells cells() const {
    Cells cells;
    for (const Row& row : rows) append(cells, cellPerWord(splitWords(row.text, " \t")));
    return cells;
  }
};

using Sections = std::map<std::string_view, Section>;

// In a killer, the problem holds the sums, and the areas are cages.
Entry readSections(Sections& sections, const Place& place, const ReadOptions& options) {
  const std::string_view kind = sections["puzzle"].value;
  const std::vector<std::string_view> words = splitWords(kind, ", \t");
  Variant rules = {.hasDiagonals = contains(kind, "diagonals")};
  require(words.size() == (rules.hasDiagonals ? 2U : 1U) && isOneOf(words[0], "killer sudoku"),
          "this block of janko.at is {}, which is not read", excerpt(kind));
  const bool hasAreas = sections.contains("areas");
  const Cells areas = sections["areas"].cells();
  require(!hasAreas || !areas.empty(), "this block of janko.at has no rows under \"areas\"");
  const bool showsSolution = options.wantsSolutions && !sections["solution"].rows.empty();
  const Section& grid = sections[showsSolution ? "solution" : "problem"];
  const int size = static_cast<int>(grid.rows.size());
  require(size > 0 && size <= kMaxSize, "this block of janko.at has no grid");

  const bool isKiller = isOneOf(words[0], "killer") && !showsSolution;
  Entry entry = {isKiller ? emptyGivens(size, place) : readWholeGrid(grid.rows, options)};
  entry[0].layout = Layout::kGrid;
  const int boxRows = numberIn(cellOf(sections["patterny"].value));
  const int boxColumns = numberIn(cellOf(sections["patternx"].value));
  if (boxRows * boxColumns == size) entry[0].boxes = Shape(boxRows, boxColumns);
  if (isKiller) {
    std::vector<int> sums;
    for (const Cell cell : grid.cells()) sums.push_back(numberIn(cell));
    require(std::ssize(areas) == size * size && sums.size() == areas.size(),
            "this killer's problem and areas are not both whole grids");
    rules.cages = cagesOf(areas, sums);
  } else if (hasAreas) {
    entry.push_back({Role::kRegions, place, areas});
  }
  entry.push_back({.role = Role::kRules, .place = place, .rules = rules});
  return entry;
}

}  // namespace

Entries readJankoBlock(std::string_view text, uint64_t firstLine, const ReadOptions& options) {
  Sections sections;
  std::string_view key;
  uint64_t line = firstLine - 1;
  for (const std::string_view each : splitLines(text)) {
    const std::string_view content = trimmed(withoutComment(each, options));
    ++line;
    if (content.size() > 1 && isLower(content[0]) && !contains(" \t", content[1])) {
      key = content.substr(0, content.find_first_of(" \t"));
      sections[key].value = trimmed(content.substr(key.size()));
    } else if (!content.empty()) {
      sections[key].rows.push_back(rowOfLine(content, placeOf(line, content), options));
    }
  }
  if (!sections.contains("problem")) return {};
  try {
    // Without its end it may have lost its areas, or swallowed the puzzles after it.
    require(sections.contains("end"),
            "this block of janko.at has no \"end\", so the lines up to {} are not read", line);
    return {readSections(sections, {firstLine}, options)};
  } catch (const Refusal& refusal) {
    return {{faultAt({firstLine}, refusal.cause, Layout::kGrid)}};
  }
}

}  // namespace sudoku
