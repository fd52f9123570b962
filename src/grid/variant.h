// The rules of a puzzle, as people state them. rules.h turns them into constraints.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grid/shape.h"

namespace sudoku {

struct Rule;  // in rules/rule.h

// One statement of a rule: a cage, a thermometer, or "anti-knight".
struct Clue {
  const Rule* rule = nullptr;
  std::vector<int> numbers = {};
  std::vector<int> cells = {};

  bool operator==(const Clue&) const = default;
};

struct Variant {
  std::vector<int> regions = {};  // that of each cell, from 0, in place of boxes; or empty
  std::vector<Clue> clues = {};   // those without cells come first, once each

  void add(Clue clue);
  void add(const Variant& more);
  // Rules that need no cells, by their names, split by spaces: "x windoku".
  static Variant named(std::string_view names);

  bool has(const Rule& rule) const;
  bool isClassic() const { return regions.empty() && clues.empty(); }
  bool operator==(const Variant&) const = default;
};

// The rules of the clues, once each.
std::vector<const Rule*> rulesOf(const Variant& variant);

// Such as "Sudoku X, Killer Sudoku"; empty without clues.
std::string titleOf(const Variant& variant);

// As it is typed: "cage 10 r1c1 r1c2".
std::string lineOf(const Clue& clue, Shape shape);

// Why no grid of this shape can have these rules; empty if one can.
std::string faultIn(const Variant& variant, Shape shape);

}  // namespace sudoku
