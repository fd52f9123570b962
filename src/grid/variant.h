// The rules of a puzzle, as people state them. rules.h turns them into units.
#pragma once

#include <array>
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

struct Variant {
  bool hasDiagonals = false;
  bool hasWindows = false;
  std::vector<int> regions = {};  // that of each cell, from 0, in place of boxes; or empty
  std::vector<Cage> cages = {};

  bool isClassic() const { return *this == Variant(); }
  bool operator==(const Variant&) const = default;
};

// A rule that is stated by its name alone.
struct NamedRule {
  std::string_view name;
  std::string_view title;
  bool Variant::*isOn;
};

inline constexpr std::array kNamedRules = {
    NamedRule{"x", "Sudoku X", &Variant::hasDiagonals},
    NamedRule{"windoku", "Windoku", &Variant::hasWindows},
};

// Such as "Sudoku X, Windoku"; empty without named rules.
std::string titleOf(const Variant& variant);

// Why no grid of this shape can have these rules; empty if one can.
std::string faultIn(const Variant& variant, Shape shape);

}  // namespace sudoku
