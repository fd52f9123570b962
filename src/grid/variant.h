// The rules of a puzzle, as people state them. rules.h turns them into units.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "grid/shape.h"

namespace sudoku {

constexpr int kMaxSizeWithCages = 16;

// Cells whose digits all differ, and add up to the sum.
struct Cage {
  int sum = 0;
  std::vector<int> cells;

  bool operator==(const Cage&) const = default;
};

// A set of the rules that are stated by a name alone, a bit for each.
using NamedRules = uint8_t;
constexpr NamedRules kDiagonalsRule = 1;
constexpr NamedRules kWindowsRule = 2;

struct Variant {
  bool hasDiagonals = false;
  bool hasWindows = false;
  std::vector<int> regions = {};  // that of each cell, from 0, in place of boxes; or empty
  std::vector<Cage> cages = {};

  NamedRules namedRules() const;
  void add(NamedRules rules);

  bool isClassic() const { return *this == Variant(); }
  bool operator==(const Variant&) const = default;
};

struct NamedRule {
  std::string_view name;
  std::string_view title;
  NamedRules bit;
  bool Variant::*isOn;
};

inline constexpr std::array kNamedRules = {
    NamedRule{"x", "Sudoku X", kDiagonalsRule, &Variant::hasDiagonals},
    NamedRule{"windoku", "Windoku", kWindowsRule, &Variant::hasWindows},
};

// Such as "Sudoku X, Windoku"; empty without named rules.
std::string titleOf(const Variant& variant);

// Why no grid of this shape can have these rules; empty if one can.
std::string faultIn(const Variant& variant, Shape shape);

}  // namespace sudoku
