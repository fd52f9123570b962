// `sudoku check FILE ANSWER`: marks each grid of ANSWER against the puzzle at its place in FILE.

#include "base/formatted.h"
#include "cli/batch/delivery.h"
#include "cli/batch/driver.h"
#include "cli/commands/command.h"
#include "cli/interrupt.h"
#include "cli/messages.h"
#include "cli/refusal.h"
#include "core/marking.h"
#include "grid/names.h"
#include "io/write/json.h"

namespace sudoku {
namespace {

// Reads one record into the batch. Null at the end.
const Record* nextRecord(Source& source, Batch& batch, Reply& reply) {
  if (source.hasEnded()) return nullptr;
  source.fill(batch, 1);
  reportInputFault(batch, reply);
  return batch.records().empty() ? nullptr : batch.records().data();
}

Options wantingSolutions(Options options) {
  options.reading.wantsSolutions = true;
  return options;
}

class Marker {
 public:
  explicit Marker(const Options& options)
      : options_(options),
        optionsForAnswers_(wantingSolutions(options)),
        puzzles_(options, {options.arguments[0]}),
        answers_(optionsForAnswers_, {options.arguments[1]}),
        solver_(options.engine, options.limits, options.threads) {}

  // False when there is nothing more to mark.
  bool markNext(Reply& reply) {
    const Record* record = nextRecord(puzzles_, puzzleBatch_, reply);
    puzzleBatch_.settleRules(options_);
    const Record* answer = nextRecord(answers_, answerBatch_, reply);
    if (!record && answer && reply.messages.empty()) {
      reply.complain(answerBatch_.where(*answer) + ": there are more answers than puzzles",
                     ExitCode::kBadInputOrOutput);
    }
    if (!record || !answerBatch_.inputFault.empty()) return false;
    const Marking marking = markPair(*record, answer, reply);
    if (interrupted()) return false;
    if (!marking.search.isKnown()) {
      reply.complain(
          puzzleBatch_.where(*record) + ": " + describeFailure(record->puzzle, marking.search, ""),
          ExitCode::kUnknown);
    }
    if (!marking.cells.empty()) reply.raise(ExitCode::kNoSolution);
    write(*record, marking, reply.records.nextRecord());
    return true;
  }

 private:
  Marking markPair(const Record& record, const Record* answer, Reply& reply) {
    std::string fault;
    if (record.failure) {
      reportUnread(puzzleBatch_, record, reply);
    } else if (!answer) {
      fault = formatted("{} has no answer to this puzzle", options_.arguments[1]);
    } else if (answer->failure) {
      reportUnread(answerBatch_, *answer, reply);
    } else if (answer->puzzle.givens.size() != record.puzzle.givens.size()) {
      fault = formatted("the answer at {} has another size", answerBatch_.where(*answer));
    } else if (const auto refusal = refusalOf(options_, record.puzzle)) {
      throw UsageError(*refusal);
    } else {
      // The boxes are the puzzle's, which an answer seldom shows.
      Grid entries(record.puzzle.shape());
      std::ranges::copy(answer->puzzle.givens.cells(), entries.cells().begin());
      return mark(record.puzzle, entries, solver_);
    }
    if (!fault.empty()) {
      reply.complain(puzzleBatch_.where(record) + ": " + fault, ExitCode::kBadInputOrOutput);
    }
    reply.raise(ExitCode::kBadInputOrOutput);
    return {statusName(Status::kInvalid)};
  }

  void write(const Record& record, const Marking& marking, std::string& out) const {
    if (options_.wantsJson()) {
      const Answer answer = {.puzzle = record.failure ? nullptr : &record.puzzle,
                             .symbols = record.symbols};
      return writeMarkingJson(answer, marking.verdict, marking.cells, out);
    }
    out += marking.verdict;
    for (const int cell : marking.cells)
      out.append(" ").append(cellName(record.puzzle.shape(), cell));
    out += '\n';
  }

  const Options& options_;
  const Options optionsForAnswers_;
  Source puzzles_;
  Source answers_;
  Batch puzzleBatch_;
  Batch answerBatch_;
  Solver solver_;
};

}  // namespace

ExitCode runCheckAnswers(const Options& options) {
  if (options.arguments[0] == "-" && options.arguments[1] == "-") {
    throw UsageError("FILE and ANSWER cannot both be standard input");
  }
  Marker marker(options);
  Delivery delivery(options, options.arguments);
  for (bool more = true; more;) {
    Reply reply;
    more = marker.markNext(reply);
    delivery.deliver(reply);
  }
  return delivery.finish();
}

}  // namespace sudoku
