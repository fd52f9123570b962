#include "cli/option_table.h"

#include <array>
#include <charconv>
#include <cmath>
#include <set>

#include "base/formatted.h"
#include "cli/arguments.h"
#include "cli/exit_code.h"
#include "generate/generator.h"

namespace sudoku {
namespace {

constexpr int kMostThreads = 1024;

[[noreturn]] void refuse(std::string_view option, std::string_view value, std::string_view wanted) {
  throw UsageError(formatted("--{} takes {}, not '{}'", option, wanted, value));
}

int64_t wholeNumber(std::string_view option, const std::string& value, int64_t least,
                    int64_t most = std::numeric_limits<int64_t>::max()) {
  const std::optional<int64_t> number = parseInteger(value);
  if (!number || *number < least || *number > most) {
    refuse(option, value, formatted("a whole number from {} to {}", least, most));
  }
  return *number;
}

std::string namesIn(const auto& table) {
  std::string names;
  for (const auto& row : table) names.append(names.empty() ? "" : ", ").append(row.name);
  return names;
}

void setEngine(const std::string& value, Options& options) {
  options.engine = findEngine(value);
  if (!options.engine && value != "auto") {
    refuse("engine", value, "one of auto, " + namesIn(allEngines()));
  }
}

void setFormat(const std::string& value, Options& options) {
  options.format = findFormat(value);
  if (!options.format) refuse("format", value, "one of " + namesIn(allFormats()));
}

void setBox(const std::string& value, Options& options) {
  options.reading.shape = parseBox(value);
  if (!options.reading.shape) {
    refuse("box", value, formatted("rows and columns such as 2x3, up to {} cells", kMaxSize));
  }
}

void setSymbols(const std::string& value, Options& options) {
  const auto isSign = [](char sign) { return sign > ' ' && sign <= '~' && sign != '.'; };
  if (value.empty() || !std::ranges::all_of(value, isSign) ||
      std::set(value.begin(), value.end()).size() != value.size()) {
    refuse("symbols", value, "a different ASCII sign for each digit, other than '.' and space");
  }
  options.reading.symbols = value;
}

void setTimeout(const std::string& value, Options& options) {
  double seconds = 0;
  const char* end = value.data() + value.size();
  if (std::from_chars(value.data(), end, seconds).ptr != end || !std::isfinite(seconds) ||
      seconds <= 0) {
    refuse("timeout", value, "a number of seconds above 0");
  }
  options.limits.seconds = seconds;
}

void setLimit(const std::string& value, Options& options) {
  const int64_t limit = wholeNumber("limit", value, 0);
  options.countLimit = limit == 0 ? kNoLimit : limit;
}

void setThreads(const std::string& value, Options& options) {
  options.threads = static_cast<int>(wholeNumber("threads", value, 1, kMostThreads));
}

void setRepeat(const std::string& value, Options& options) {
  options.repeat = wholeNumber("repeat", value, 1);
}

void setOutput(const std::string& value, Options& options) {
  if (value.empty()) refuse("output", value, "the name of a file");
  options.outputPath = value;
}

void setCount(const std::string& value, Options& options) {
  options.count = wholeNumber("count", value, 0);
}

void setSize(const std::string& value, Options& options) {
  const int64_t size = parseInteger(value).value_or(0);
  const std::optional<Shape> shape = generatedShape(size);
  if (!shape) refuse("size", value, "4, 6, 9, 12, 16 or 25");
  options.shape = *shape;
}

void setDifficulty(const std::string& value, Options& options) {
  options.level = logic::findLevel(value);
  if (!options.level && value != "any") {
    refuse("difficulty", value, "one of any, " + namesIn(logic::allLevels()));
  }
}

void setSymmetry(const std::string& value, Options& options) {
  options.symmetry = findSymmetry(value);
  if (!options.symmetry) refuse("symmetry", value, "one of " + namesIn(allSymmetries()));
}

void setSeed(const std::string& value, Options& options) {
  uint64_t seed = 0;
  const char* end = value.data() + value.size();
  const auto [stop, error] = std::from_chars(value.data(), end, seed);
  if (stop != end || error != std::errc()) refuse("seed", value, "a whole number from 0 to 2^64-1");
  options.seed = seed;
}

template <bool Options::*kFlag>
void setFlag(const std::string& /*value*/, Options& options) {
  options.*kFlag = true;
}

constexpr std::array kOptions = {
    OptionSpec{"engine", "E", "the engine to use (default: auto)", setEngine},
    OptionSpec{"format", "F", "the layout of the answers (default: like the input, or line)",
               setFormat},
    OptionSpec{"any", "", "stop at any solution, without proving it unique",
               setFlag<&Options::any>},
    OptionSpec{"first", "", "give the first solution in order, whatever the size",
               setFlag<&Options::first>},
    OptionSpec{"limit", "K", "count no further than K (default: 1000000; 0 for no limit)",
               setLimit},
    OptionSpec{"count", "K", "make K puzzles (default: 1)", setCount},
    OptionSpec{"size", "N", "make them N by N: 4, 6, 9, 12, 16 or 25 (default: 9)", setSize},
    OptionSpec{"difficulty", "D", "make them of this level; 9x9 only (default: any)",
               setDifficulty},
    OptionSpec{"symmetry", "S", "the pattern of their givens (default: none)", setSymmetry},
    OptionSpec{"seed", "S", "the same number gives the same puzzles (default: random)", setSeed},
    OptionSpec{"hint", "", "explain only as far as the next placement", setFlag<&Options::hint>},
    OptionSpec{"box", "RxC", "boxes have R rows and C columns", setBox},
    OptionSpec{"symbols", "TEXT", "the signs of the digits, from the first up", setSymbols},
    OptionSpec{"threads", "K", "threads to solve on (default: the cores available)", setThreads},
    OptionSpec{"timeout", "S", "give up on a puzzle after S seconds", setTimeout},
    OptionSpec{"stats", "", "report time and search effort", setFlag<&Options::stats>},
    OptionSpec{"repeat", "K", "solve each puzzle K times over, for profiling", setRepeat},
    OptionSpec{"quiet", "", "no notices or progress, only errors", setFlag<&Options::quiet>, 'q'},
    OptionSpec{"output", "FILE", "write the answers to FILE, once they are whole", setOutput, 'o'},
};

}  // namespace

std::span<const OptionSpec> allOptions() {
  return kOptions;
}

}  // namespace sudoku
