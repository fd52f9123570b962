// What the words round a puzzle say about its rules. All text has been through toAscii.
#pragma once

#include <string_view>
#include <vector>

#include "io/record.h"

namespace sudoku {

// The claims that cages and regions make good.
constexpr std::string_view kKillerName = "Killer Sudoku";
constexpr std::string_view kJigsawName = "Jigsaw Sudoku";

struct Title {
  std::vector<Claim> claims = {};
  int boxHeight = 0;
  int boxWidth = 0;
  bool saysPlain = false;  // as "Classic" and "no diagonals" do
  bool isSetting = false;  // it has the form "name: value"
  bool isComment = false;

  bool statesRules() const { return !claims.empty() || boxHeight > 0 || boxWidth > 0; }
  void add(const Title& more);
};

// A line of free text, or the words beside a puzzle on its line.
Title readTitle(std::string_view text);

// A member of JSON or XML, a column of CSV, or a line such as "Diagonal: true".
Title readSetting(std::string_view name, std::string_view value);

// Whether a setting of this name lists the puzzle's rules, so that each of its words must be known.
bool namesRuleList(std::string_view name);

// Whether it says what kind of puzzle this is, which may be a variant, or may be "daily".
bool namesKind(std::string_view name);

}  // namespace sudoku
