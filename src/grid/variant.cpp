#include "grid/variant.h"

#include <algorithm>

#include "base/formatted.h"
#include "grid/names.h"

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

std::string faultInCages(const std::vector<Cage>& cages, Shape shape) {
  const int size = shape.size();
  if (size > kMaxSizeWithCages) return formatted("cages go up to {0}x{0}", kMaxSizeWithCages);
  std::vector<bool> isCaged(shape.cellCount());
  for (const auto& [sum, cells] : cages) {
    if (cells.empty()) return "a cage has no cells";
    for (const int cell : cells) {
      if (isCaged[cell]) return formatted("cages overlap in {}", cellName(shape, cell));
      isCaged[cell] = true;
    }
    const int count = static_cast<int>(cells.size());
    const int least = count * (count + 1) / 2;
    const int most = least + count * (size - count);
    if (count > size || sum < least || sum > most) {
      return formatted("the cage of {} has the sum {}, which a cage of size {} cannot make",
                       cellName(shape, cells.front()), sum, count);
    }
  }
  return "";
}

}  // namespace

NamedRules Variant::namedRules() const {
  NamedRules rules = 0;
  for (const NamedRule& rule : kNamedRules) {
    if (this->*rule.isOn) rules |= rule.bit;
  }
  return rules;
}

void Variant::add(NamedRules rules) {
  for (const NamedRule& rule : kNamedRules) {
    if ((rules & rule.bit) != 0) this->*rule.isOn = true;
  }
}

std::string titleOf(const Variant& variant) {
  std::string title;
  for (const NamedRule& rule : kNamedRules) {
    if (variant.*rule.isOn) title.append(title.empty() ? "" : ", ").append(rule.title);
  }
  return title;
}

std::string faultIn(const Variant& variant, Shape shape) {
  if (variant.hasWindows && (shape.boxRows() != shape.boxColumns() || shape.size() == 1)) {
    return formatted("windows need square boxes, not {}x{}", shape.boxRows(), shape.boxColumns());
  }
  const std::string fault = variant.regions.empty() ? "" : faultInRegions(variant.regions, shape);
  return !fault.empty() || variant.cages.empty() ? fault : faultInCages(variant.cages, shape);
}

}  // namespace sudoku
