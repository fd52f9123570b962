#include "cli/commands/study.h"

#include "base/formatted.h"
#include "cli/batch/search.h"
#include "cli/commands/command.h"
#include "cli/interrupt.h"

namespace sudoku {
namespace {

// A puzzle may take far longer to study than to solve, so batches start small.
constexpr BatchSizes kSizes = {.least = 8, .most = 1024};

Answer judge(const Options& options, const Batch& batch, const Record& record,
             const Outcome& outcome, Reply& reply) {
  if (record.failure) return {.status = reportUnread(batch, record, reply)};
  Answer answer = {.puzzle = &record.grid, .status = outcome.status(), .symbols = record.symbols};
  if (record.grid.shape() != kClassic) {
    answer.status = Status::kUnknown;
    reply.complain(formatted("{}: {} takes only 9x9 puzzles with 3x3 boxes", batch.where(record),
                             options.command->name),
                   ExitCode::kUsage);
  } else if (answer.status == Status::kUnique) {
    answer.solution = &outcome.solution;
  } else if (answer.status == Status::kMultiple) {
    reply.complain(
        batch.where(record) + ": the puzzle has several solutions, so logic cannot finish it",
        ExitCode::kNoSolution);
  } else {
    reportNoSolution({batch, record, &outcome, answer}, exitCodeFor(outcome.status()), reply);
  }
  return answer;
}

}  // namespace

ExitCode runStudy(const Options& options, const Format* frame, const Student& study) {
  return runBatches(options, kSizes, [&](const Batch& batch, Reply& reply) {
    const std::span<const Record> records = batch.records();
    std::vector<Outcome> outcomes(records.size());
    std::vector<Job> jobs;
    for (size_t i = 0; i < records.size(); ++i) {
      if (records[i].failure || records[i].grid.shape() != kClassic) continue;
      jobs.push_back({&records[i].grid, &outcomes[i]});
    }
    Solver(nullptr, options.limits).run(jobs, Goal::prove());
    reply.format = frame;
    for (size_t i = 0; i < records.size(); ++i) {
      if (interrupted()) return reply.raise(ExitCode::kInterrupted);
      const Answer answer = judge(options, batch, records[i], outcomes[i], reply);
      study(answer, reply.nextRecord());
    }
  });
}

}  // namespace sudoku
