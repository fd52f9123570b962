// Every option, once: parsing, checking and --help all read this table.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "cli/options.h"

namespace sudoku {

struct OptionSpec {
  std::string_view name;
  std::string_view value;  // what --help calls it; empty for a flag
  std::string_view help;
  void (*apply)(const std::string& value, Options& options);  // throws UsageError
  char letter = 0;

  // "-o,--output"
  std::string spellings() const {
    return (letter ? std::string{'-', letter, ','} : std::string()).append("--").append(name);
  }
};

std::span<const OptionSpec> allOptions();

}  // namespace sudoku
