#include <fmt/core.h>

#include "cli/batch/search.h"
#include "cli/commands/command.h"
#include "grid/clash.h"
#include "io/write/json.h"

namespace sudoku {

ExitCode runCount(const Options& options) {
  const bool json = options.wantsJson();
  return runSearches(
      options, Goal::count(options.countLimit), [&](const Searched& searched, Reply& reply) {
        reply.format = nullptr;
        const Outcome* outcome = searched.outcome;
        const bool known = outcome && outcome->isKnown();
        const bool limited = known && outcome->ending == Ending::kEnough;
        if (known && outcome->solutions == 0 && !options.quiet &&
            firstClash(searched.record.grid)) {
          reportNoSolution(searched, ExitCode::kAnswered, reply);
        }
        const std::string_view status = statusName(*searched.answer.status);
        std::string& out = reply.nextRecord();
        if (json) {
          writeJsonRecord(
              searched.answer,
              fmt::format(R"("count":{},"limited":{},"status":"{}")",
                          known ? std::to_string(outcome->solutions) : "null", limited, status),
              out);
        } else if (known) {
          out.append(std::to_string(outcome->solutions)).append(limited ? "+\n" : "\n");
        } else {
          out.append(status) += '\n';
        }
      });
}

}  // namespace sudoku
