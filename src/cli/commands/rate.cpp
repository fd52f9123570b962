#include "logic/rate.h"

#include "base/formatted.h"
#include "cli/commands/command.h"
#include "cli/commands/study.h"
#include "io/write/json.h"

namespace sudoku {
namespace {

void writeRating(const Answer& answer, std::string& out) {
  if (!answer.solution) {
    out.append(statusName(*answer.status)) += '\n';
    return;
  }
  const logic::Grade grade = logic::rate(*answer.puzzle);
  out += formatted("{} {} {}\n", logic::ratingText(grade.rating), logic::levelOf(grade.rating).name,
                   grade.technique);
}

void writeRatingJson(const Answer& answer, std::string& out) {
  std::string members = R"("rating":null,"level":null,"technique":null)";
  if (answer.solution) {
    const logic::Grade grade = logic::rate(*answer.puzzle);
    members =
        formatted(R"("rating":{},"level":"{}","technique":"{}")", logic::ratingText(grade.rating),
                  logic::levelOf(grade.rating).name, grade.technique);
  }
  writeJsonRecord(answer, formatted(R"({},"status":"{}")", members, statusName(*answer.status)),
                  out);
}

}  // namespace

ExitCode runRate(const Options& options) {
  return runStudy(options, nullptr, options.wantsJson() ? writeRatingJson : writeRating);
}

}  // namespace sudoku
