#include "io/read/field_names.h"

#include <algorithm>

#include "base/text.h"

namespace sudoku {

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, lowerCase(name)) > 0;
}

bool namesPuzzle(std::string_view name) {
  return isOneOf(name, {"puzzle", "puzzles", "quiz", "quizzes", "question", "grid", "board",
                        "unsolved", "game", "mission", "problem", "sudoku"});
}

bool namesSolution(std::string_view name) {
  const std::string lower = lowerCase(name);
  return contains(lower, "solution") || contains(lower, "answer") || lower.starts_with("solved");
}

bool namesRegions(std::string_view name) {
  return isOneOf(name, {"regions", "areas"});
}

bool namesCages(std::string_view name) {
  return isOneOf(name, {"cages", "killercages", "killercage"});
}

bool namesRules(std::string_view name) {
  return isOneOf(name, {"candidates"}) || namesRegions(name) || namesCages(name);
}

}  // namespace sudoku
