#include "cli/help.h"

#include "base/formatted.h"
#include "base/table.h"
#include "generate/symmetry.h"
#include "logic/rate.h"
#include "rules/rule.h"

namespace sudoku {
namespace {

constexpr std::string_view kOnFiles = R"(
A FILE may be '-' for standard input, the 81 cells of a puzzle, or a link to them.
With no FILE, it reads standard input.
)";

constexpr std::string_view kOnThePrompt =
    "On a terminal, solve then asks for a grid row by row, and gives hints.\n";

constexpr std::string_view kExitCodes = R"(
Exit codes:
  0 answered     2 N has no square root   4 no solution             130 Ctrl-C
  1 wrong usage  3 bad input or output    5 out of time or memory
)";

}  // namespace

std::string helpText(const Command* command, std::string_view optionsText) {
  std::string text = "Usage:\n";
  for (const Command& row : allCommands()) {
    if (!command || command == &row) text += formatted("  {}\n      {}\n", row.usage, row.summary);
  }
  text += optionsText;
  if (!command || command->takes("engine")) {
    text += "\nEngines:\n";
    for (const Engine& engine : allEngines()) {
      text += formatted("  {:<9}{}\n", engine.name, engine.summary);
    }
  }
  if (!command || command->takes("input")) {
    text += "\nForms of input:\n";
    for (const NamedForm& form : kForms) text += formatted("  {:<9}{}\n", form.name, form.summary);
  }
  if (!command || command->takes("difficulty")) {
    text += formatted("\nLevels: {}\nSymmetries: {}", namesIn(logic::allLevels(), " "),
                      namesIn(allSymmetries(), " "));
  }
  if (!command || command->takes("variant")) {
    text += "\nVariants:";
    for (const Rule* rule : allRules())
      text += rule->needsCells() ? "" : formatted(" {}", rule->name);
    if (!command || command->takes("difficulty")) text += " killer jigsaw";
  }
  text += "\nFormats:";
  for (const Format& format : allFormats()) {
    if (!command || command->writes(format.name)) text += formatted(" {}", format.name);
  }
  text += '\n';
  if (!command || command->takes("input")) text += kOnFiles;
  if (!command || command->run == runSolve) text += kOnThePrompt;
  return text.append(kExitCodes);
}

}  // namespace sudoku
