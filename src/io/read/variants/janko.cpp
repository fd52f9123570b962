#include "io/read/variants/janko.h"

#include <map>

#include "base/formatted.h"
#include "io/read/line_kinds.h"
#include "io/read/rows_to_grid.h"
#include "io/read/variants/notations.h"
#include "io/read/variants/regions.h"

namespace sudoku {
namespace {

struct Block {
  std::map<std::string, std::string_view> values;
  std::map<std::string, std::vector<Row>> sections;

  // 0 for a blank.
  std::vector<int> numbersIn(const std::string& section) {
    std::vector<int> numbers;
    for (const Row& row : sections[section]) {
      for (const Cell cell : cellPerWord(splitWords(row.text, " \t"))) {
        numbers.push_back(isLetter(cell) ? kNumber + cell : numberIn(cell));
      }
    }
    return numbers;
  }
};

// A line that starts with a word has a key and its value. The rows after it are that key's section.
Block parse(std::string_view text, uint64_t line, const ReadOptions& options) {
  Block block;
  std::string key;
  for (const std::string_view each : splitLines(text)) {
    const std::string_view content = trimmed(withoutComment(each, options));
    Row row = splitRow(content, options);
    row.line = line++;
    row.text = content;
    if (!content.empty() && isLower(content[0]) &&
        (content.size() < 2 || !contains(" \t", content[1]))) {
      key = content.substr(0, content.find_first_of(" \t"));
      block.values[key] = trimmed(content.substr(key.size()));
    } else if (!content.empty()) {
      block.sections[key].push_back(std::move(row));
    }
  }
  return block;
}

// The problem holds sums, and the areas are cages.
Record readKiller(Block& block, Shape shape, Place place, Variant& variant) {
  const std::vector<int> areas = block.numbersIn("areas");
  const std::vector<int> sums = block.numbersIn("problem");
  if (std::ssize(areas) != shape.cellCount() || sums.size() != areas.size()) {
    return refusal(place, "this killer's problem and areas are not both whole grids");
  }
  const std::string fault = addCages(areas, sums, shape, variant);
  return fault.empty() ? emptyRecord(shape, place) : refusal(place, fault);
}

Record read(Block& block, Place place, ReadOptions options) {
  const std::string_view kind = block.values["puzzle"];
  const std::vector<std::string_view> words = splitWords(kind, ", \t");
  const bool isKiller = kind.starts_with("killer");
  Variant variant = {.hasDiagonals = contains(kind, "diagonals")};
  if (words.size() != (variant.hasDiagonals ? 2U : 1U) ||
      (words[0] != "killer" && words[0] != "sudoku")) {
    return refusal(place,
                   formatted("this block of janko.at is {}, which is not read", excerpt(kind)));
  }
  if (block.values.contains("areas") && !block.sections.contains("areas")) {
    return refusal(place, "this block of janko.at has no rows under \"areas\"");
  }
  const bool showsSolution = options.wantsSolutions && block.sections.contains("solution");
  const std::vector<Row>& rows = block.sections[showsSolution ? "solution" : "problem"];
  if (rows.empty() || rows.size() > kMaxSize)
    return refusal(place, "this block of janko.at has no grid");
  const int boxRows = numberIn(cellOf(block.values["patterny"]));
  const int boxColumns = numberIn(cellOf(block.values["patternx"]));
  if (!options.shape && boxRows * boxColumns == std::ssize(rows))
    options.shape = Shape(boxRows, boxColumns);
  if (block.values.contains("areas")) options = forJigsaw(rows.size() * rows.size(), options);
  if (showsSolution) return readWholeGrid(rows, options);

  if (!isKiller) variant.regions = regionsFrom(block.numbersIn("areas"));
  Record record = isKiller ? readKiller(block, options.shape.value_or(kClassic), place, variant)
                           : readWholeGrid(rows, options);
  record.setRules(variant);
  record.statesRules = !variant.isClassic();
  return record;
}

}  // namespace

bool readJankoBlock(std::string_view text, uint64_t firstLine, const ReadOptions& options,
                    Records& out) {
  Block block = parse(text, firstLine, options);
  if (!block.values.contains("problem")) return false;
  // Without its end it may have lost its areas, or swallowed the puzzles after it.
  out.push_back(
      block.values.contains("end")
          ? read(block, {firstLine}, options)
          : refusal({firstLine},
                    formatted(
                        "this block of janko.at has no \"end\", so the lines up to {} are not read",
                        firstLine + std::ranges::count(text, '\n') - 1)));
  out.back().layout = Layout::kGrid;
  return true;
}

}  // namespace sudoku
