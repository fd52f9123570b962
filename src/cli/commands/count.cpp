
#include <charconv>

#include "base/formatted.h"
#include "cli/batch/search.h"
#include "cli/commands/command.h"
#include "grid/clash.h"
#include "io/write/json.h"

namespace sudoku {
namespace {

// `counted` is null if the count is not known.
void writeAsLine(const Answer& answer, const Outcome* counted, std::string& out) {
  if (counted) {
    std::array<char, 20> digits;
    const char* end = std::to_chars(digits.begin(), digits.end(), counted->solutions).ptr;
    for (const char digit : std::string_view(digits.data(), end)) out += digit;
    if (counted->ending == Ending::kEnough) out += '+';
  } else {
    out += statusName(*answer.status);
  }
  out += '\n';
}

void writeAsJson(const Answer& answer, const Outcome* counted, std::string& out) {
  writeJsonRecord(
      answer,
      formatted(R"("count":{},"limited":{},"status":"{}")",
                counted ? std::to_string(counted->solutions) : "null",
                counted && counted->ending == Ending::kEnough, statusName(*answer.status)),
      out);
}

}  // namespace

ExitCode runCount(const Options& options) {
  const auto write = options.wantsJson() ? writeAsJson : writeAsLine;
  const auto respond = [&](const Searched& searched, Reply& reply) {
    const Outcome* outcome = searched.outcome;
    const Outcome* counted = outcome && outcome->isKnown() ? outcome : nullptr;
    if (counted && counted->solutions == 0 && !options.quiet &&
        firstClash(searched.record.puzzle)) {
      reportNoSolution(searched, ExitCode::kAnswered, reply);
    } else if (counted && counted->solutions == 0) {
      noteRemarks(searched, "no solution", reply);
    }
    write(searched.answer, counted, reply.records.nextRecord());
  };
  return runSearches(options, Goal::count(options.countLimit), respond);
}

}  // namespace sudoku
