#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "grid/outcome.h"
#include "grid/puzzle.h"

namespace sudoku {

// How a puzzle stood in its file, which decides the default layout of the answer.
enum class Layout : uint8_t { kGrid, kLine };

enum class Read : uint8_t { kRecord, kNothingYet, kEnded };

// The variants that a title or a remark names. It is weak evidence, which core/label.h weighs.
struct Label {
  static constexpr std::string_view kKiller = "Killer Sudoku";
  static constexpr std::string_view kJigsaw = "Jigsaw Sudoku";
  // For a member of JSON that may state rules, or may mean something else in another program.
  static constexpr std::string_view kUnreadRules = "rules in a form that is not read";

  NamedRules rules = 0;
  std::string_view other = {};  // a variant whose rules its name alone does not give us

  bool empty() const { return rules == 0 && other.empty(); }
  void add(const Label& more) {
    rules |= more.rules;
    if (other.empty()) other = more.other;
  }
};

// One puzzle of a file, or the reason why there is none in its place.
struct Record {
  Puzzle puzzle;
  std::string symbols;  // the sign of each digit from 1 up; empty for the usual ones
  Layout layout = Layout::kGrid;
  uint64_t line = 0;  // where it starts, or where its fault is; from 1

  // kInvalid for text that could not be read, or the word that an earlier run left in place of an
  // answer. `fault` then gives the cause, and `puzzle` means nothing.
  std::optional<Status> failure;
  std::string fault;

  Label label;
  bool statesRules = false;  // its notation has a place for the rules that --variant would add
  // Its signs look like a jigsaw's regions with no givens beside them. read/joiner.h decides.
  bool mayBeRegions = false;

  // These make the record a failure if no puzzle can have them, and do nothing to a failure.
  void setRules(const Variant& variant);
  void addRules(NamedRules rules);
  void setRegions(std::vector<int> regions);
  void setMarks(const Marks& marks);
};

}  // namespace sudoku
