#include "io/read/label.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "io/read/field_names.h"

namespace sudoku {
namespace {

constexpr std::string_view kBetweenWords = " \t#%/:;,.-_=()[]\"'!*+|";

struct Keyword {
  std::string_view word;
  Label label;
  bool isCommonWord = false;  // so it counts only next to "sudoku", or nearly alone
};

constexpr std::array kKeywords = {
    Keyword{"x", {.rules = kDiagonalsRule}, true},
    Keyword{"diagonal", {.rules = kDiagonalsRule}},
    Keyword{"diagonale", {.rules = kDiagonalsRule}, true},
    Keyword{"antidiagonal", {.other = "Anti-diagonal Sudoku"}},
    Keyword{"killer", {.other = Label::kKiller}},
    Keyword{"jigsaw", {.other = Label::kJigsaw}},
    Keyword{"irregular", {.other = Label::kJigsaw}, true},
    Keyword{"squiggly", {.other = Label::kJigsaw}},
    Keyword{"nonomino", {.other = Label::kJigsaw}},
    Keyword{"windoku", {.rules = kWindowsRule}},
    Keyword{"windokux", {.rules = kWindowsRule | kDiagonalsRule}},
    Keyword{"window", {.rules = kWindowsRule}, true},
    Keyword{"hyper", {.rules = kWindowsRule}},
    Keyword{"nrc", {.rules = kWindowsRule}, true},
    Keyword{"samurai", {.other = "Samurai Sudoku"}},
    Keyword{"thermo", {.other = "Thermo Sudoku"}},
    Keyword{"knight", {.other = "Anti-knight Sudoku"}, true},
    Keyword{"antiknight", {.other = "Anti-knight Sudoku"}},
    Keyword{"consecutive", {.other = "Consecutive Sudoku"}, true},
    Keyword{"sandwich", {.other = "Sandwich Sudoku"}, true},
    Keyword{"king", {.other = "Anti-king Sudoku"}, true},
    Keyword{"antiking", {.other = "Anti-king Sudoku"}},
    Keyword{"arrow", {.other = "Arrow Sudoku"}, true},
    Keyword{"kropki", {.other = "Kropki Sudoku"}},
    Keyword{"renban", {.other = "Renban Sudoku"}},
    Keyword{"argyle", {.other = "Argyle Sudoku"}, true},
    Keyword{"even", {.other = "Even-odd Sudoku"}, true},
    Keyword{"odd", {.other = "Even-odd Sudoku"}, true},
    Keyword{"evenodd", {.other = "Even-odd Sudoku"}},
    Keyword{"oddeven", {.other = "Even-odd Sudoku"}},
    Keyword{"than", {.other = "Greater-than Sudoku"}, true},
    Keyword{"greaterthan", {.other = "Greater-than Sudoku"}},
    Keyword{"inequality", {.other = "Greater-than Sudoku"}, true},
    Keyword{"futoshiki", {.other = "Futoshiki"}},
    Keyword{"xv", {.other = "XV Sudoku"}, true},
    Keyword{"whisper", {.other = "German Whispers Sudoku"}},
    Keyword{"palindrome", {.other = "Palindrome Sudoku"}, true},
    Keyword{"asterisk", {.other = "Asterisk Sudoku"}, true},
    Keyword{"girandola", {.other = "Girandola Sudoku"}},
    Keyword{"nonconsecutive", {.other = "Non-consecutive Sudoku"}},
    Keyword{"disjoint", {.other = "Disjoint-groups Sudoku"}},
};

// Also its plural, and the word with "sudoku", "is" or a number joined to it.
const Keyword* keywordIn(std::string word) {
  if (const size_t at = word.find("sudoku"); at != std::string::npos) word.erase(at, 6);
  if (word.size() > 3) word.erase(word.find_last_not_of("0123456789") + 1);
  if (word.size() > 6 && word.starts_with("is")) word.erase(0, 2);
  if (word.size() > 2 && word.ends_with('s')) word.pop_back();
  const auto* found = std::ranges::find(kKeywords, word, &Keyword::word);
  return found == kKeywords.end() ? nullptr : found;
}

}  // namespace

Label findLabel(std::string_view title) {
  if (std::ranges::none_of(title, isLetter)) return {};
  std::string lower = lowerCase(title);
  // A letter after the # of a header tells its kind, as in "#DJigsaw".
  if (title.size() > 2 && title[0] == '#' && isLetter(title[1]) && !isLower(title[1]) &&
      !keywordIn(lower.substr(1, lower.find_first_of(" -_") - 1))) {
    lower[1] = ' ';
  }
  const std::vector<std::string_view> words = splitWords(lower, kBetweenWords);
  const auto wordCount = std::ranges::count_if(words, [](auto word) { return isLetter(word[0]); });
  Label label;
  for (size_t at = 0; at < words.size(); ++at) {
    const std::string_view before = at > 0 ? words[at - 1] : "";
    const Keyword* keyword = isOneOf(before, {"anti", "non"})
                                 ? keywordIn(std::string(before).append(words[at]))
                                 : nullptr;
    if (!keyword) keyword = keywordIn(std::string(words[at]));
    if (!keyword) continue;
    const std::string_view after = at + 1 < words.size() ? words[at + 1] : "";
    // These speak of the pattern of the givens, a technique or a blank.
    if (contains(keyword->word, "diagonal") &&
        (contains(before, "symmetr") || contains(after, "symmetr")))
      continue;
    if (keyword->word == "x" && (isOneOf(after, {"wing", "wings", "chain", "cycle"}) ||
                                 contains(lower, "blank") || contains(lower, "empty"))) {
      continue;
    }
    if (!keyword->isCommonWord || contains(words[at], "sudoku") || after.starts_with("sudoku") ||
        isOneOf(before, {"sudoku", "anti", "variant", "type"}) || (wordCount == 1 && at == 0) ||
        keywordIn(std::string(before)) || keywordIn(std::string(after))) {
      label.add(keyword->label);
    }
  }
  return label;
}

bool saysPlain(std::string_view title) {
  const std::string lower = lowerCase(title);
  return std::ranges::any_of(splitWords(lower, kBetweenWords), [](std::string_view word) {
    return isOneOf(word, {"classic", "plain", "standard", "regular", "ordinary", "vanilla"});
  });
}

Label findLabel(std::string_view name, std::string_view value) {
  if (value.size() > 80 || contains(lowerCase(name), "symmetr")) return {};
  return findLabel(isOneOf(value, {"true", "yes"}) || (value == "1" && name.size() > 1) ? name
                                                                                        : value);
}

}  // namespace sudoku
