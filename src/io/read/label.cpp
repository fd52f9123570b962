#include "io/read/label.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace sudoku {
namespace {

struct Variant {
  std::string_view word;
  std::string_view name;
  bool isCommonWord = false;  // so it counts only next to "sudoku", or nearly alone
};

constexpr std::array kVariants = {
    Variant{"x", "Sudoku X", true},
    Variant{"diagonal", "Diagonal Sudoku"},
    Variant{"killer", "Killer Sudoku"},
    Variant{"jigsaw", "Jigsaw Sudoku"},
    Variant{"irregular", "Jigsaw Sudoku", true},
    Variant{"squiggly", "Jigsaw Sudoku"},
    Variant{"nonomino", "Jigsaw Sudoku"},
    Variant{"windoku", "Windoku"},
    Variant{"hyper", "Hyper Sudoku"},
    Variant{"nrc", "Hyper Sudoku", true},
    Variant{"samurai", "Samurai Sudoku"},
    Variant{"thermo", "Thermo Sudoku"},
    Variant{"knight", "Anti-knight Sudoku", true},
    Variant{"antiknight", "Anti-knight Sudoku"},
    Variant{"consecutive", "Consecutive Sudoku", true},
    Variant{"sandwich", "Sandwich Sudoku", true},
    Variant{"king", "Anti-king Sudoku", true},
    Variant{"antiking", "Anti-king Sudoku"},
    Variant{"arrow", "Arrow Sudoku", true},
    Variant{"kropki", "Kropki Sudoku"},
};

// Also its plural, and the word with "sudoku", "is" or a number joined to it.
const Variant* variantNamed(std::string word) {
  if (const size_t at = word.find("sudoku"); at != std::string::npos) word.erase(at, 6);
  if (word.size() > 3) word.erase(word.find_last_not_of("0123456789") + 1);
  if (word.size() > 6 && word.starts_with("is")) word.erase(0, 2);
  if (word.size() > 2 && word.ends_with('s')) word.pop_back();
  const auto* found = std::ranges::find(kVariants, word, &Variant::word);
  return found == kVariants.end() ? nullptr : found;
}

bool isOneOf(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, lowerCase(name)) > 0;
}

}  // namespace

std::string_view findLabel(std::string_view title) {
  if (std::ranges::none_of(title, isLetter)) return {};
  std::string lower = lowerCase(title);
  // A letter after the # of a header tells its kind, as in "#DJigsaw".
  if (title.size() > 2 && title[0] == '#' && isLetter(title[1]) && !isLower(title[1]) &&
      !variantNamed(lower.substr(1, lower.find_first_of(" -_") - 1))) {
    lower[1] = ' ';
  }
  const std::vector<std::string_view> words = splitWords(lower, " \t#%/:;,.-_=()[]\"'!*+|");
  const auto wordCount = std::ranges::count_if(words, [](auto word) { return isLetter(word[0]); });
  for (size_t at = 0; at < words.size(); ++at) {
    const Variant* variant = variantNamed(std::string(words[at]));
    if (!variant) continue;
    const std::string_view before = at > 0 ? words[at - 1] : "";
    const std::string_view after = at + 1 < words.size() ? words[at + 1] : "";
    // These speak of the pattern of the givens, a technique or a blank.
    if (variant->word == "diagonal" && (contains(before, "symmetr") || contains(after, "symmetr")))
      continue;
    if (variant->word == "x" && (isOneOf(after, {"wing", "wings", "chain", "cycle"}) ||
                                 contains(lower, "blank") || contains(lower, "empty"))) {
      continue;
    }
    if (!variant->isCommonWord || contains(words[at], "sudoku") || after.starts_with("sudoku") ||
        isOneOf(before, {"sudoku", "anti", "variant", "type"}) || (wordCount == 1 && at == 0)) {
      return variant->name;
    }
  }
  return {};
}

std::string_view findLabel(std::string_view name, std::string_view value) {
  if (value.size() > 80 || contains(lowerCase(name), "symmetr")) return {};
  return findLabel(isOneOf(value, {"true", "yes"}) || (value == "1" && name.size() > 1) ? name
                                                                                        : value);
}

bool namesPuzzle(std::string_view name) {
  return isOneOf(name, {"puzzle", "puzzles", "quiz", "quizzes", "question", "grid", "board",
                        "unsolved", "game", "mission", "problem", "sudoku"});
}

bool namesSolution(std::string_view name) {
  const std::string lower = lowerCase(name);
  return contains(lower, "solution") || contains(lower, "answer") || lower.starts_with("solved");
}

bool namesRules(std::string_view name) {
  return isOneOf(name, {"regions", "areas", "cages", "killercages", "killercage"});
}

}  // namespace sudoku
