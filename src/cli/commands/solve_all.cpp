// `sudoku solve --all`: writes each solution as it is found, so puzzles take turns on one thread.

#include "base/formatted.h"
#include "cli/batch/delivery.h"
#include "cli/batch/search.h"
#include "cli/commands/command.h"
#include "cli/interrupt.h"
#include "cli/messages.h"

namespace sudoku {
namespace {

constexpr uint64_t kSolutionsPerReply = 512;
constexpr double kSecondsPerReply = 0.1;

class Lister {
 public:
  Lister(const Options& options, const Batch& batch, Delivery& delivery)
      : options_(options), batch_(batch), delivery_(delivery) {
    reply_.records.restart(*batch.format);
  }

  void list(const Record& record) {
    if (!isSearchable(options_, record))
      return reply_.records.add(reportUnsearched(options_, batch_, record, reply_));
    Answer answer = {.puzzle = &record.puzzle, .symbols = record.symbols};
    const Outcome outcome = search(answer);
    answer.status = outcome.status();
    if (outcome.ending == Ending::kInterrupted) return reply_.raise(ExitCode::kInterrupted);
    if (outcome.solutions > 1)
      noteRemarks({batch_, record, &outcome, answer}, "several solutions", reply_);
    if (outcome.solutions == 0 || !outcome.isKnown()) {
      reportNoSolution({batch_, record, &outcome, answer}, exitCodeFor(outcome.status()), reply_);
      reply_.records.add(answer);
    } else if (outcome.ending == Ending::kEnough && !options_.quiet) {
      reply_.complain(
          formatted("{}: stopped at the limit of {}; --limit 0 lifts it", batch_.where(record),
                    counted(outcome.solutions, "solution", "solutions")),
          ExitCode::kAnswered);
    }
  }

  void flush() {
    delivery_.deliver(reply_);
    reply_.clear();
    reply_.records.restart(*batch_.format);
    flushed_ = Clock::now();
  }

  Reply& reply() { return reply_; }

 private:
  // The first solution waits, since its status depends on whether there is a second.
  Outcome search(Answer answer) {
    const auto write = [&](const Grid& solution, Status status) {
      answer.solution = &solution;
      answer.status = status;
      reply_.records.add(answer);
      if (reply_.records.count() >= kSolutionsPerReply || secondsSince(flushed_) > kSecondsPerReply)
        flush();
    };
    Grid first;
    uint64_t seen = 0;
    const Goal::Visit visit = [&](const Grid& solution) {
      if (++seen == 1) first = solution;
      if (seen == 2) write(first, Status::kMultiple);
      if (seen >= 2) write(solution, Status::kMultiple);
    };
    Outcome outcome = Solver(options_.engine, options_.limits)
                          .run(*answer.puzzle, Goal::all(options_.countLimit, visit));
    if (seen == 1) write(first, outcome.isKnown() ? outcome.status() : Status::kSolved);
    if (options_.stats) {
      reply_.tally.add(outcome);
      reply_.tally.seconds += outcome.seconds;
    }
    return outcome;
  }

  const Options& options_;
  const Batch& batch_;
  Delivery& delivery_;
  Reply reply_;
  Clock::time_point flushed_ = Clock::now();
};

}  // namespace

ExitCode runSolveAll(const Options& options) {
  Source source(options, options.arguments);
  Delivery delivery(options, source.paths());
  for (Batch batch; !source.hasEnded() && !interrupted();) {
    source.fill(batch, 1);
    batch.settleRules(options);
    Lister lister(options, batch, delivery);
    for (const Record& record : batch.records()) lister.list(record);
    reportInputFault(batch, lister.reply());
    lister.flush();
  }
  return delivery.finish();
}

}  // namespace sudoku
