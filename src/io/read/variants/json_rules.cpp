#include "io/read/variants/json_rules.h"

#include <charconv>
#include <nlohmann/json.hpp>

#include "base/formatted.h"
#include "base/table.h"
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
  const std::string lower = lowerCase(key);
  return lower == "rules" || lower == "variants" || lower == "constraints";
}

// Those of an array, or of its rows in turn.
std::vector<int> numbersIn(const Json& array) {
  std::vector<int> numbers;
  for (const Json& row : array) {
    for (const Json& item : row) {
      if (item.is_number_unsigned())
        numbers.push_back(static_cast<int>(item.get<uint64_t>() % 65536));
    }
  }
  return numbers;
}

constexpr Label kForeignRules = {.other = "having rules in a form that is not read"};
constexpr size_t kFewestCells = 16;

}  // namespace

bool JsonRules::takes(std::string_view key) {
  return listsNames(key) || key == "regions" || key == "cages" || key == "candidates";
}

bool JsonRules::takes(std::string_view key, const Json& start) {
  return listsNames(key) ? start.is_array() : start.is_structured() || start.is_string();
}

void JsonRules::add(std::string_view key, const Json& value) {
  const std::string text = value.is_string() ? value.get<std::string>() : "";
  if (value.is_string() ? text.empty() : value.empty()) return;
  if (listsNames(key)) {
    addNames(value);
  } else if (key == "cages") {
    for (const Json& cage : value) addCage(cage);
  } else if (key == "regions") {
    regions_ = value.is_string() ? regionsFrom(text) : regionsFrom(numbersIn(value));
    if (regions_.size() >= kFewestCells) return;
    regions_.clear();
    label_.add(kForeignRules);
  } else if (text.size() < kFewestCells) {
    label_.add(kForeignRules);
  } else if (!(marks_ = marksInLine(cellPerSign(text)))) {
    fault_ = "\"candidates\" must be 729 signs, with each digit in its own place or a dot";
  }
}

void JsonRules::addNames(const Json& names) {
  for (const Json& name : names) {
    const std::string text = name.is_string() ? lowerCase(name.get<std::string>()) : name.dump();
    if (const NamedRule* rule = findByName<NamedRule>(kNamedRules, text)) {
      names_.*rule->isOn = true;
    } else if (const Label label = findLabel(text); !label.empty()) {
      label_.add(label);
    } else if (!contains(" classic standard row rows column columns box boxes ",
                         ' ' + text + ' ')) {
      label_.add(kForeignRules);
    }
  }
}

void JsonRules::addCage(const Json& cage) {
  if (!cage.contains("sum") || !cage["sum"].is_number_integer() || !cage.contains("cells") ||
      !cage["cells"].is_array()) {
    fault_ = R"(a cage must be written like {"sum":15,"cells":["r1c1","r1c2"]})";
    return;
  }
  cages_.push_back({static_cast<int>(std::clamp(cage["sum"].get<double>(), -1e6, 1e6)), {}});
  for (const Json& name : cage["cells"]) cages_.back().cells.push_back(rowAndColumn(name));
}

void JsonRules::add(const JsonRules& inner) {
  for (const NamedRule& rule : kNamedRules) names_.*rule.isOn |= inner.names_.*rule.isOn;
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
  const std::optional<Shape> shape = optionsFrom(options).shape;
  if (shape || usualShape(size))
    return emptyRecord(shape.value_or(usualShape(size).value_or(kClassic)), {line});
  return refusal({line}, "no boxes fit this entry's size");
}

void JsonRules::applyTo(Record& record) const {
  if (record.failure) return;
  const Shape shape = record.puzzle.shape();
  Variant variant = record.puzzle.rules()->variant();
  for (const NamedRule& rule : kNamedRules) variant.*rule.isOn |= names_.*rule.isOn;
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
  record.statesRules |= !names_.isClassic();
  if (marks_) record.setMarks(*marks_);
}

}  // namespace sudoku
