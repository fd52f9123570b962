#include "logic/explain.h"

#include "base/formatted.h"
#include "cli/commands/command.h"
#include "cli/commands/study.h"
#include "io/write/json.h"
#include "logic/step_json.h"

namespace sudoku {
namespace {

constexpr Format kParagraphs = {.name = "steps", .separator = "\n", .write = nullptr};

void writeSteps(const Answer& answer, std::span<const logic::Step> steps, bool numbered,
                std::string& out) {
  if (!answer.solution) {
    out.append(statusName(*answer.status)) += '\n';
  } else if (steps.empty()) {
    out += "The grid is already complete.\n";
  }
  const logic::Words words(answer.symbols);
  for (size_t i = 0; i < steps.size(); ++i) {
    if (numbered) out += formatted("{}. ", i + 1);
    out.append(words.sentence(steps[i])) += '\n';
  }
}

void writeStepsJson(const Answer& answer, std::span<const logic::Step> steps, std::string& out) {
  const std::string list =
      answer.solution ? stepsJson(steps, logic::Words(answer.symbols)) : "null";
  writeJsonRecord(answer,
                  formatted(R"("status":"{}","steps":{})", statusName(*answer.status), list), out);
}

}  // namespace

ExitCode runExplain(const Options& options) {
  const bool json = options.wantsJson();
  const logic::Until until = options.hint ? logic::Until::kNextPlacement : logic::Until::kFull;
  return runStudy(options, json ? nullptr : &kParagraphs,
                  [&](const Answer& answer, std::string& out) {
                    std::vector<logic::Step> steps;
                    if (answer.solution)
                      steps = logic::explain(*answer.puzzle, *answer.solution, until);
                    if (json) {
                      writeStepsJson(answer, steps, out);
                    } else {
                      writeSteps(answer, steps, !options.hint, out);
                    }
                  });
}

}  // namespace sudoku
