// Regular expressions in Perl's syntax, on bytes: R"(\d+x\d+)"_re.matches(word).
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

struct pcre2_real_code_8;

namespace sudoku {

// A text may be a line of a megabyte. So a search that fails must not scan on from every byte:
// start a pattern at the edge of a word, or bound its repeats.
class Pattern {
 public:
  // It is kept until the program ends.
  explicit Pattern(const std::string& source);

  // The whole text.
  bool matches(std::string_view text) const;
  bool isIn(std::string_view text) const { return find(text, 0, 0).data() != nullptr; }

  // These are for patterns that match no empty text. The first gives that if there is no match.
  std::string_view firstIn(std::string_view text) const { return find(text, 0, 0); }
  std::vector<std::string_view> allIn(std::string_view text) const;
  int countIn(std::string_view text) const { return static_cast<int>(allIn(text).size()); }
  std::string replacedIn(std::string_view text,
                         const std::function<std::string(std::string_view)>& replacement) const;
  std::string replacedIn(std::string_view text, const char* replacement) const {
    return replacedIn(text, [&](std::string_view) { return replacement; });
  }

 private:
  std::string_view find(std::string_view text, size_t start, unsigned options) const;

  pcre2_real_code_8* code_;
};

template <size_t kSize>
struct PatternSource {
  constexpr PatternSource(const char (&source)[kSize]) { std::copy_n(source, kSize, text); }
  char text[kSize] = {};
};

// Compiled when it is first used, so that no run pays for the forms that it does not read.
template <PatternSource kSource>
const Pattern& operator""_re() {
  static const Pattern kPattern(kSource.text);
  return kPattern;
}

}  // namespace sudoku
