#include "base/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <memory>
#include <stdexcept>

namespace sudoku {

Pattern::Pattern(const std::string& source) {
  int error = 0;
  size_t offset = 0;
  code_ = pcre2_compile(reinterpret_cast<PCRE2_SPTR>(source.data()), source.size(),
                        PCRE2_DOTALL | PCRE2_DOLLAR_ENDONLY, &error, &offset, nullptr);
  if (!code_) throw std::logic_error("not a pattern: " + source);
}

// Without a match, the result's data is null.
std::string_view Pattern::find(std::string_view text, size_t start, unsigned options) const {
  thread_local const std::unique_ptr<pcre2_match_data, void (*)(pcre2_match_data*)> kMatch(
      pcre2_match_data_create(1, nullptr), pcre2_match_data_free);
  if (text.empty()) text = "";
  if (pcre2_match(code_, reinterpret_cast<PCRE2_SPTR>(text.data()), text.size(), start, options,
                  kMatch.get(), nullptr) < 0)
    return {};
  const size_t* ends = pcre2_get_ovector_pointer(kMatch.get());
  return text.substr(ends[0], ends[1] - ends[0]);
}

bool Pattern::matches(std::string_view text) const {
  return find(text, 0, PCRE2_ANCHORED | PCRE2_ENDANCHORED).data() != nullptr;
}

std::vector<std::string_view> Pattern::allIn(std::string_view text) const {
  std::vector<std::string_view> all;
  for (std::string_view found = firstIn(text); !found.empty();) {
    all.push_back(found);
    found = find(text, found.data() + found.size() - text.data(), 0);
  }
  return all;
}

std::string Pattern::replacedIn(
    std::string_view text, const std::function<std::string(std::string_view)>& replacement) const {
  std::string result;
  size_t done = 0;
  for (std::string_view found; !(found = find(text, done, 0)).empty();) {
    const size_t start = found.data() - text.data();
    result.append(text.substr(done, start - done)).append(replacement(found));
    done = start + found.size();
  }
  return result.append(text.substr(done));
}

}  // namespace sudoku
