#include "io/read/variants/json_rules.h"

#include <charconv>
#include <nlohmann/json.hpp>

#include "base/formatted.h"
#include "io/read/field_names.h"
#include "io/read/label.h"
#include "io/read/variants/notations.h"
#include "io/read/variants/pencil_marks.h"
#include "io/read/variants/regions.h"

namespace sudoku {
namespace {

using Json = nlohmann::json;

// Such as "r3c5". Zeros for anything else.
std::pair<int, int> rowAndColumn(const Json& name) {
  const std::string text = name.is_string() ? lowerCase(name.get<std::string>()) : "";
  const std::vector<std::string_view> parts = splitWords(text, "rc");
  std::array<int, 2> numbers = {};
  for (size_t i = 0; i < 2 && parts.size() == 2; ++i) {
    std::from_chars(parts[i].begin(), parts[i].end(), numbers[i]);
  }
  return text == formatted("r{}c{}", numbers[0], numbers[1]) ? std::pair(numbers[0], numbers[1])
                                                             : std::pair(0, 0);
}

bool listsNames(std::string_view key) {
  return isOneOf(key, {"rules", "variants", "constraints"});
}

// A number for each cell. The array holds the cells, or its rows as arrays or as packed strings.
std::vector<int> regionNumbersIn(const Json& array) {
  std::vector<int> numbers;
  for (const Json& row : array) {
    for (const Json& item : row) {
      if (item.is_number_unsigned()) {
        numbers.push_back(static_cast<int>(item.get<uint64_t>() % 65536));
      } else if (item.is_string()) {
        const auto& text = item.get_ref<const std::string&>();
        const bool isRow = row.is_string() && text.size() == array.size();
        for (const Cell cell : isRow ? cellPerSign(text) : Cells{cellOf(text)}) {
          if (cell != kNoCell) numbers.push_back(cell);
        }
      }
    }
  }
  return numbers;
}

constexpr std::string_view kHowToWriteACage =
    R"(a cage must be written like {"sum":15,"cells":["r1c1","r1c2"]})";
constexpr size_t kFewestCells = 16;

}  // namespace

bool JsonRules::takes(std::string_view key) {
  return listsNames(key) || namesRules(key);
}

bool JsonRules::takes(std::string_view key, const Json& start) {
  return listsNames(key) ? start.is_array() : start.is_structured() || start.is_string();
}

void JsonRules::add(std::string_view key, const Json& value) {
  if (value.is_string()) return addText(key, value.get<std::string>());
  if (value.empty()) return;
  if (listsNames(key)) {
    addNames(value);
  } else if (namesCages(key)) {
    for (const Json& cage : value) addCage(cage);
  } else if (namesRegions(key)) {
    setRegions(regionsFrom(regionNumbersIn(value)));
  } else {
    noteUnreadRules();
  }
}

void JsonRules::addText(std::string_view key, std::string_view text) {
  if (text.empty()) return;
  if (namesCages(key)) {
    fault_ = kHowToWriteACage;
  } else if (namesRegions(key)) {
    setRegions(regionsFrom(text));
  } else if (text.size() < kFewestCells) {
    noteUnreadRules();
  } else if (!(marks_ = marksInLine(cellPerSign(text)))) {
    fault_ = "\"candidates\" must be 729 signs, with each digit in its own place or a dot";
  }
}

void JsonRules::setRegions(std::vector<int> regions) {
  if (regions.size() < kFewestCells) return noteUnreadRules();
  regions_ = std::move(regions);
}

void JsonRules::addNames(const Json& names) {
  for (const Json& name : names) {
    const std::string text = name.is_string() ? lowerCase(name.get<std::string>()) : name.dump();
    const Label label = findLabel(text);
    // One word, such as "x" or "diagonal", states its rule. A sentence only hints at it.
    if (std::ranges::all_of(text, isLetter)) names_ |= label.rules;
    label_.add(label);
    if (label.empty() && !isOneOf(text, {"classic", "standard", "row", "rows", "column", "columns",
                                         "box", "boxes"})) {
      noteUnreadRules();
    }
  }
}

void JsonRules::addCage(const Json& cage) {
  if (!cage.contains("sum") || !cage["sum"].is_number_integer() || !cage.contains("cells") ||
      !cage["cells"].is_array()) {
    fault_ = kHowToWriteACage;
    return;
  }
  cages_.push_back({static_cast<int>(std::clamp(cage["sum"].get<double>(), -1e6, 1e6)), {}});
  for (const Json& name : cage["cells"]) cages_.back().cells.push_back(rowAndColumn(name));
}

void JsonRules::add(const JsonRules& inner) {
  names_ |= inner.names_;
  cages_.insert(cages_.end(), inner.cages_.begin(), inner.cages_.end());
  if (!inner.regions_.empty()) regions_ = inner.regions_;
  if (inner.marks_) marks_ = inner.marks_;
  if (fault_.empty()) fault_ = inner.fault_;
  label_.add(inner.label_);
}

ReadOptions JsonRules::optionsFrom(const ReadOptions& options) const {
  return forJigsaw(regions_.size(), options);
}

Record JsonRules::withoutGivens(uint64_t line, int size, const ReadOptions& options) const {
  std::optional<Shape> shape = optionsFrom(options).shape;
  if (!shape) shape = usualShape(size);
  return shape ? emptyRecord(*shape, {line}) : refusal({line}, "no boxes fit this entry's size");
}

void JsonRules::applyTo(Record& record) const {
  if (record.failure) return;
  const Shape shape = record.puzzle.shape();
  Variant variant = record.puzzle.rules()->variant();
  variant.add(names_);
  if (!regions_.empty()) variant.regions = regions_;
  std::string fault = fault_;
  for (const NamedCage& named : cages_) {
    Cage& cage = variant.cages.emplace_back(Cage{named.sum, {}});
    for (const auto& [row, column] : named.cells) {
      if (std::min(row, column) >= 1 && std::max(row, column) <= shape.size()) {
        cage.cells.push_back(shape.cellAt(row - 1, column - 1));
      } else {
        fault = formatted("cage {0} has a cell that is not from r1c1 to r{1}c{1}",
                          variant.cages.size(), shape.size());
      }
    }
  }
  if (!fault.empty()) record = refusal({record.line}, fault, record.layout);
  record.label.add(label_);
  record.setRules(variant);
  record.statesRules |= names_ != 0;
  if (marks_) record.setMarks(*marks_);
}

}  // namespace sudoku
