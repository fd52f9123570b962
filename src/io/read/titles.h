// What the words round a puzzle say about its rules.
#pragma once

#include "io/record.h"

namespace sudoku {

// The claims that cages and regions make good.
constexpr const char* kKillerName = "Killer Sudoku";
constexpr const char* kJigsawName = "Jigsaw Sudoku";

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
// A list of numbers may be clues, or times and scores. So it is a hint at a rule that we lack.
Title mayListClues(std::string_view text);

// What the name of such a setting may stand for.
enum class Topic : uint8_t { kPuzzle, kSolution, kParts, kRules, kKind, kPlay, kId };
bool names(Topic topic, std::string_view name);

}  // namespace sudoku
