#include "logic/rate.h"

#include "base/formatted.h"
#include "cli/batch/search.h"
#include "cli/commands/command.h"
#include "io/write/json.h"
#include "io/write/writers.h"

namespace sudoku {
namespace {

constexpr Format kRatingsCsv = {.name = "csv", .header = "puzzle,rating,level,technique,status\n"};

void writeRatingCsv(const Answer& answer, logic::Grade grade, std::string& out) {
  appendCsvField(answer.givens(), answer.symbols, out);
  out += !answer.solution ? ",,,"
                          : formatted(",{},{},{}", logic::ratingText(grade.rating),
                                      logic::levelOf(grade.rating).name, grade.technique);
  out.append(",").append(statusName(*answer.status)) += '\n';
}

}  // namespace

ExitCode runRate(const Options& options) {
  const bool isCsv = options.format->name == "csv";
  Options withHeader = options;
  if (isCsv) withHeader.format = &kRatingsCsv;
  return runSearches(withHeader, Goal::prove(), [&](const Searched& searched, Reply& reply) {
    const Answer answer = requireUnique(searched, reply);
    const logic::Grade grade =
        answer.solution ? logic::rate(logic::Board(*answer.puzzle)) : logic::Grade();
    std::string& out = reply.records.nextRecord();
    if (options.wantsJson()) {
      writeGradeJson(answer, grade, out);
    } else if (isCsv) {
      writeRatingCsv(answer, grade, out);
    } else if (answer.solution) {
      out += formatted("{} {} {}\n", logic::ratingText(grade.rating),
                       logic::levelOf(grade.rating).name, grade.technique);
    } else {
      out.append(statusName(*answer.status)) += '\n';
    }
  });
}

}  // namespace sudoku
