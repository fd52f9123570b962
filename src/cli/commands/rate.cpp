#include "logic/rate.h"

#include "base/formatted.h"
#include "cli/batch/search.h"
#include "cli/commands/command.h"
#include "io/write/json.h"

namespace sudoku {

ExitCode runRate(const Options& options) {
  return runSearches(options, Goal::prove(), [&](const Searched& searched, Reply& reply) {
    const Answer answer = requireUnique(searched, reply);
    const logic::Grade grade =
        answer.solution ? logic::rate(answer.puzzle->givens) : logic::Grade();
    std::string& out = reply.records.nextRecord();
    if (options.wantsJson()) {
      writeGradeJson(answer, grade, out);
    } else if (answer.solution) {
      out += formatted("{} {} {}\n", logic::ratingText(grade.rating),
                       logic::levelOf(grade.rating).name, grade.technique);
    } else {
      out.append(statusName(*answer.status)) += '\n';
    }
  });
}

}  // namespace sudoku
