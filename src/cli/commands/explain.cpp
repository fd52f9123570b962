#include "logic/explain.h"

#include "base/formatted.h"
#include "cli/batch/search.h"
#include "cli/commands/command.h"
#include "io/write/json.h"
#include "io/write/writers.h"
#include "logic/words.h"

namespace sudoku {
namespace {

constexpr Format kParagraphs = {.name = "steps", .separator = "\n"};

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

// The marks after the steps, with those as comments, so that it reads back for the next hint.
void writePosition(const Answer& answer, std::span<const logic::Step> steps,
                   const logic::Board& board, std::string& out) {
  for (const logic::Step& step : steps)
    out += formatted("# {}\n", logic::Words(answer.symbols).sentence(step));
  Puzzle position(*answer.solution);
  Marks marks = {};
  for (const int cell : logic::Members(board.blanks())) {
    position.givens[cell] = kBlank;
    marks[cell] = board.candidates(cell);
  }
  position.marks = std::make_shared<const Marks>(marks);
  writeCandidates({.puzzle = &position, .symbols = answer.symbols}, out);
}

}  // namespace

ExitCode runExplain(const Options& options) {
  Options inParagraphs = options;
  if (!options.wantsJson()) inParagraphs.format = &kParagraphs;
  const logic::Until until = options.hint ? logic::Until::kNextPlacement : logic::Until::kFull;
  return runSearches(inParagraphs, Goal::prove(), [&](const Searched& searched, Reply& reply) {
    const Answer answer = requireUnique(searched, reply);
    std::vector<logic::Step> steps;
    std::optional<logic::Board> board;
    if (answer.solution)
      steps = logic::explain(board.emplace(*answer.puzzle), *answer.solution, until);
    if (options.wantsJson()) {
      writeStepsJson(answer, steps, reply.records.nextRecord());
    } else if (board && options.format->name == "candidates") {
      writePosition(answer, steps, *board, reply.records.nextRecord());
    } else {
      writeSteps(answer, steps, !options.hint, reply.records.nextRecord());
    }
  });
}

}  // namespace sudoku
