#pragma once

#include <string>
#include <string_view>

namespace sudoku {

// Like fmt::join, which is slow to compile and draws false warnings from g++ 12.
std::string joined(const auto& texts, std::string_view separator) {
  std::string result;
  std::string_view before;
  for (const auto& text : texts) {
    result.append(before).append(text);
    before = separator;
  }
  return result;
}

}  // namespace sudoku
