#include "cli/help.h"

#include "base/formatted.h"
#include "cli/option_table.h"
#include "generate/symmetry.h"
#include "logic/rate.h"

namespace sudoku {
namespace {

constexpr std::string_view kClosing = R"(
With no FILE, it asks for a grid on a terminal and reads standard input otherwise.
A FILE may be '-' for standard input, or the 81 cells of a puzzle.

Exit codes:
  0 answered     2 N has no square root   4 no solution             130 Ctrl-C
  1 wrong usage  3 bad input or output    5 out of time or memory
)";

}  // namespace

std::string helpText(const Command* command) {
  std::string text = "Usage:\n";
  for (const Command& row : allCommands()) {
    if (!command || command == &row) text += formatted("  {}\n      {}\n", row.usage, row.summary);
  }
  text += "\nOptions:\n";
  for (const OptionSpec& spec : allOptions()) {
    if (command && !command->takes(spec.name)) continue;
    text += formatted("  {:<18}{}\n", formatted("{} {}", spec.spellings(), spec.value), spec.help);
  }
  text += formatted("  {:<18}{}\n", "-h,--help", "this text; after a command, just its part");
  text += formatted("  {:<18}{}\n", "--version", "the version, the vector target and the compiler");
  if (!command || command->takes("engine")) {
    text += "\nEngines:\n";
    for (const Engine& engine : allEngines()) {
      text += formatted("  {:<9}{}\n", engine.name, engine.summary);
    }
  }
  if (!command || command->takes("difficulty")) {
    text += "\nLevels:";
    for (const logic::Level& level : logic::allLevels()) text += formatted(" {}", level.name);
    text += "\nSymmetries:";
    for (const Symmetry& symmetry : allSymmetries()) text += formatted(" {}", symmetry.name);
  }
  text += "\nFormats:";
  for (const Format& format : allFormats()) {
    if (!command || command->writes(format.name)) text += formatted(" {}", format.name);
  }
  return text.append("\n").append(kClosing);
}

}  // namespace sudoku
