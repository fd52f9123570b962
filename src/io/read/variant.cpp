#include "io/read/variant.h"

#include "base/formatted.h"
#include "io/read/ascii.h"

namespace sudoku {
namespace {

struct Variant {
  std::string_view word;
  std::string_view name;
  bool standsAlone;  // else it counts only next to "sudoku"
};

constexpr std::array kVariants = {
    Variant{"x", "Sudoku X", false},
    Variant{"sudokux", "Sudoku X", true},
    Variant{"xsudoku", "Sudoku X", true},
    Variant{"diagonal", "Diagonal Sudoku", true},
    Variant{"killer", "Killer Sudoku", true},
    Variant{"jigsaw", "Jigsaw Sudoku", true},
    Variant{"irregular", "Jigsaw Sudoku", false},
    Variant{"windoku", "Windoku", true},
    Variant{"hyper", "Hyper Sudoku", false},
    Variant{"hypersudoku", "Hyper Sudoku", true},
    Variant{"samurai", "Samurai Sudoku", true},
    Variant{"thermo", "Thermo Sudoku", true},
    Variant{"knight", "Anti-knight Sudoku", false},
    Variant{"antiknight", "Anti-knight Sudoku", true},
    Variant{"consecutive", "Consecutive Sudoku", false},
    Variant{"sandwich", "Sandwich Sudoku", false},
    Variant{"kropki", "Kropki Sudoku", true},
};

}  // namespace

std::string_view findVariant(std::string_view title) {
  if (std::ranges::none_of(title, isLetter)) return {};
  const std::string lower = lowerCase(title);
  if (contains(lower, "symmetr")) return {};  // "diagonal" is then the pattern of the givens
  std::vector<std::string_view> words = splitWords(lower, " \t#%/:;,.-_=()[]\"'!*");
  const auto wordCount = std::ranges::count_if(words, [](auto word) { return isLetter(word[0]); });
  for (size_t at = 0; at < words.size(); ++at) {
    const auto* variant = std::ranges::find(kVariants, words[at], &Variant::word);
    if (variant == kVariants.end()) continue;
    const std::string_view before = at > 0 ? words[at - 1] : "";
    const std::string_view after = at + 1 < words.size() ? words[at + 1] : "";
    if (before == "sudoku" || after == "sudoku" || before == "anti" || before == "variant" ||
        (variant->standsAlone && (wordCount <= 2 || contains(variant->word, "doku")))) {
      return variant->name;
    }
  }
  return {};
}

void refuseVariant(std::string_view variant, Record& record) {
  if (variant.empty() || record.failure) return;
  record.failure = Status::kInvalid;
  record.fault = formatted(
      "this is labelled as {}, a variant with rules of its own; remove the label to solve it as a "
      "plain Sudoku",
      variant);
}

}  // namespace sudoku
