#include "grid/variant.h"

#include <algorithm>

#include "base/joined.h"
#include "base/text.h"
#include "grid/names.h"
#include "rules/rule.h"

namespace sudoku {
namespace {

std::string faultInRegions(const std::vector<int>& regions, Shape shape) {
  if (std::ssize(regions) != shape.cellCount()) {
    return formatted("the regions have {} cells, and the grid {}", regions.size(),
                     shape.cellCount());
  }
  std::vector<int> sizes(shape.cellCount());
  for (const int region : regions) ++sizes[region];
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    if (sizes[regions[cell]] == shape.size()) continue;
    return formatted("the region of {} has {} cells, not {}", cellName(shape, cell),
                     sizes[regions[cell]], shape.size());
  }
  return "";
}

std::string faultInClue(const Statement& it) {
  const Rule& rule = *it.clue.rule;
  if (!rule.numberCount.has(it.clue.numbers.size()) || !rule.cellCount.has(it.cells.size()))
    return formatted("this is not how '{}' is written; try, say, {}", rule.name, rule.example);
  if (it.size > kMaxSizeWithConstraints && !rule.makesOnlyUnits)
    return formatted("{} go up to {}x{}", rule.plural, kMaxSizeWithConstraints,
                     kMaxSizeWithConstraints);
  for (size_t at = 0; at < it.cells.size() && !rule.mayReturnToACell; ++at) {
    if (std::ranges::count(it.cells.first(at), it.cells[at]) > 0)
      return formatted("{} has {} twice", it.name(), cellName(it.shape, it.cells[at]));
  }
  return rule.fault ? rule.fault(it) : "";
}

}  // namespace

void Variant::add(Clue clue) {
  if (!clue.cells.empty()) return clues.push_back(std::move(clue));
  const auto placeOf = [](const Clue& one) {
    return one.cells.empty() ? std::ranges::find(allRules(), one.rule) : allRules().end();
  };
  const auto next = std::ranges::lower_bound(clues, placeOf(clue), {}, placeOf);
  if (next == clues.end() || *next != clue) clues.insert(next, std::move(clue));
}

void Variant::add(const Variant& more) {
  for (const Clue& clue : more.clues) add(clue);
}

Variant Variant::named(std::string_view names) {
  Variant variant;
  for (const std::string_view name : splitWords(names, " "))
    variant.add(Clue{findRule(name, false)});
  return variant;
}

bool Variant::has(const Rule& rule) const {
  return std::ranges::count(clues, &rule, &Clue::rule) > 0;
}

std::vector<const Rule*> rulesOf(const Variant& variant) {
  std::vector<const Rule*> rules;
  for (const Rule* rule : variant.clues.empty() ? allRules().first(0) : allRules()) {
    if (variant.has(*rule)) rules.push_back(rule);
  }
  return rules;
}

std::string titleOf(const Variant& variant) {
  std::vector<std::string_view> titles;
  for (const Rule* rule : rulesOf(variant)) {
    if (std::ranges::count(titles, rule->title) == 0) titles.push_back(rule->title);
  }
  return joined(titles, ", ");
}

std::string lineOf(const Clue& clue, Shape shape) {
  std::string line(clue.rule->name);
  for (const int number : clue.numbers) line += formatted(" {}", number);
  for (const int cell : clue.cells) line.append(" ").append(cellName(shape, cell));
  return line;
}

std::string faultIn(const Variant& variant, Shape shape) {
  if (variant.clues.size() > kMostClues)
    return formatted("a puzzle has up to {} clues", kMostClues);
  std::string fault = variant.regions.empty() ? "" : faultInRegions(variant.regions, shape);
  Constraints constraints;
  for (const Clue& clue : variant.clues) {
    const Statement statement(clue, variant, shape);
    if (fault.empty()) fault = faultInClue(statement);
    if (!fault.empty()) return fault;
    if (shape.size() <= kMaxSizeWithConstraints) clue.rule->expand(statement, constraints);
  }
  const auto isWide = [&](const Constraint& one) { return isWideConstraint(one, shape.size()); };
  if (std::ranges::count_if(constraints, isWide) <= kMostWideConstraints) return fault;
  return formatted("a puzzle has up to {} sums, lines and extra regions", kMostWideConstraints);
}

}  // namespace sudoku
