
#include "base/formatted.h"
#include "cli/batch/search.h"
#include "cli/commands/command.h"
#include "cli/reasons.h"
#include "io/write/json.h"

namespace sudoku {

ExitCode runCheck(const Options& options) {
  if (options.arguments.size() > 2) throw UsageError("check takes one FILE and at most one ANSWER");
  if (options.arguments.size() == 2 && options.why)
    throw UsageError("--why goes with a FILE alone, and no ANSWER");
  if (options.arguments.size() == 2) return runCheckAnswers(options);

  const bool json = options.wantsJson();
  return runSearches(
      options, options.why ? Goal::prove() : Goal::count(2),
      [&](const Searched& searched, Reply& reply) {
        const Answer answer = requireSolution(searched, reply);
        if (answer.status == Status::kMultiple) reply.raise(ExitCode::kNoSolution);

        const std::string_view status = statusName(*answer.status);
        const std::string givens =
            answer.puzzle ? std::to_string(answer.puzzle->givens.filledCount()) : "null";
        std::vector<std::string> reasons;
        if (options.why && searched.outcome)
          reasons = reasonsFor(*answer.puzzle, *searched.outcome, answer.symbols, options.limits);
        std::string& out = reply.records.nextRecord();
        if (json) {
          const std::string why = options.why ? R"(,"reasons":)" + jsonOfTexts(reasons) : "";
          writeJsonRecord(answer, formatted(R"("status":"{}","givens":{}{})", status, givens, why),
                          out);
          return;
        }
        out += status;
        if (answer.puzzle) out.append(" ").append(givens);
        out += '\n';
        for (const std::string& reason : reasons) out.append("  ").append(reason) += '\n';
      });
}

}  // namespace sudoku
