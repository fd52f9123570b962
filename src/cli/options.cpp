// The only file that includes CLI11, which is slow to compile.
#include "cli/options.h"

#include <sched.h>

#include <CLI/CLI.hpp>

#include "base/formatted.h"
#include "cli/arguments.h"
#include "cli/build_info.h"
#include "cli/commands/command.h"
#include "cli/help.h"
#include "cli/interrupt.h"
#include "cli/option_table.h"
#include "io/output.h"

namespace sudoku {
namespace {

int availableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

// The first word is tried as a command, a puzzle, an integer, and then as a file.
const Command& takeCommand(std::vector<std::string>& words) {
  if (!words.empty()) {
    if (const Command* named = findCommand(words.front())) {
      words.erase(words.begin());
      return *named;
    }
    if (!isPuzzleArgument(words.front()) && isInteger(words.front())) return fillCommand();
  }
  return *findCommand("solve");
}

struct Words {
  std::vector<std::string> positional;
  std::vector<std::pair<const OptionSpec*, std::string>> options;
  bool help = false;
  bool version = false;
};

Words splitWords(int argc, char** argv) {
  Words words;
  CLI::App app;
  app.set_help_flag();
  app.add_flag("-h,--help", words.help);
  app.add_flag("--version", words.version);
  app.add_option("words", words.positional);
  for (const OptionSpec& spec : allOptions()) {
    const auto keep = [&](const std::string& value) { words.options.emplace_back(&spec, value); };
    if (spec.value.empty()) {
      app.add_flag_callback(spec.spellings(), [keep] { keep(""); });
    } else {
      app.add_option_function<std::string>(spec.spellings(), keep)->take_last();
    }
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    throw UsageError(formatted("{}; see 'sudoku --help'", error.what()));
  }
  return words;
}

}  // namespace

std::optional<Options> parseOptions(int argc, char** argv) {
  Words words = splitWords(argc, argv);
  if (!words.positional.empty() && words.positional.front() == "help") {
    words.positional.erase(words.positional.begin());
    words.help = true;
  }
  if (words.help || words.version) {
    const Command* topic = words.positional.empty() ? nullptr : findCommand(words.positional[0]);
    Output().write(words.help ? helpText(topic) : versionText());
    return std::nullopt;
  }

  Options options;
  options.command = &takeCommand(words.positional);
  options.arguments = std::move(words.positional);
  options.engine = kProfiled ? findEngine("brute") : nullptr;
  options.threads = availableCores();
  options.limits.interrupted = &interrupted();
  for (const auto& [spec, value] : words.options) {
    if (!options.command->takes(spec->name)) {
      throw UsageError(formatted("--{} does not go with '{}'; see 'sudoku --help'", spec->name,
                                 options.command->usage));
    }
    spec->apply(value, options);
  }
  if (kProfiled) options.threads = 1;
  if (options.any && options.first) throw UsageError("give --any or --first, not both");
  if (options.format && !options.command->writes(options.format->name)) {
    throw UsageError(formatted("{} cannot write --format {}; it has {}", options.command->name,
                               options.format->name, options.command->formats));
  }
  return options;
}

}  // namespace sudoku
