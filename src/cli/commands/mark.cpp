#include "cli/commands/mark.h"

#include <set>

#include "base/formatted.h"
#include "base/joined.h"
#include "cli/batch/delivery.h"
#include "cli/batch/search.h"
#include "cli/interrupt.h"
#include "cli/messages.h"
#include "engines/textbook_board.h"
#include "io/write/json.h"

namespace sudoku {
namespace {

struct Mark {
  std::string_view verdict;
  std::set<int> cells = {};
  ExitCode exitCode = ExitCode::kNoSolution;
  std::string complaint = {};
};

// Changed givens, and entries that repeat a digit. A given is to blame only against another given.
std::set<int> cellsBreakingRules(const Grid& puzzle, const Grid& answer) {
  std::set<int> cells;
  const auto isGiven = [&](int cell) { return puzzle[cell] == answer[cell]; };
  for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
    if (puzzle[cell] != kBlank && answer[cell] != kBlank && !isGiven(cell)) cells.insert(cell);
  }
  for (const Clash& clash : findClashes(answer)) {
    if (!isGiven(clash.first) || isGiven(clash.second)) cells.insert(clash.first);
    if (!isGiven(clash.second) || isGiven(clash.first)) cells.insert(clash.second);
  }
  return cells;
}

// The only solution tells exactly which entries are wrong, even those that clash with nothing yet.
Mark mark(const Grid& puzzle, const Grid& answer, Solver& solver) {
  if (isSolutionOf(puzzle, answer)) return {"correct", {}, ExitCode::kAnswered};
  const Outcome key = solver.run(puzzle, Goal::prove());
  if (!key.isKnown()) {
    return {statusName(Status::kUnknown), {}, ExitCode::kUnknown, describeFailure(puzzle, key, "")};
  }
  const bool hasKey = key.status() == Status::kUnique;
  std::set<int> wrong = hasKey ? std::set<int>() : cellsBreakingRules(puzzle, answer);
  std::set<int> blank;
  for (int cell = 0; cell < puzzle.cellCount(); ++cell) {
    if (answer[cell] == kBlank) {
      blank.insert(cell);
    } else if (hasKey && answer[cell] != key.solution[cell]) {
      wrong.insert(cell);
    }
  }
  return wrong.empty() ? Mark{"incomplete", blank} : Mark{"wrong", wrong};
}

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
        solver_(options.engine, options.limits) {}

  // False when there is nothing more to mark.
  bool markNext(Reply& reply) {
    const Record* puzzle = nextRecord(puzzles_, puzzleBatch_, reply);
    const Record* answer = nextRecord(answers_, answerBatch_, reply);
    if (!puzzle && answer && reply.messages.empty()) {
      reply.complain(answerBatch_.where(*answer) + ": there are more answers than puzzles",
                     ExitCode::kBadInputOrOutput);
    }
    if (!puzzle || !answerBatch_.inputFault.empty()) return false;
    const Mark result = markPair(*puzzle, answer, reply);
    if (interrupted()) return false;
    reply.raise(result.exitCode);
    if (!result.complaint.empty()) {
      reply.complain(puzzleBatch_.where(*puzzle) + ": " + result.complaint, result.exitCode);
    }
    write(*puzzle, result, reply.nextRecord());
    return true;
  }

 private:
  Mark markPair(const Record& puzzle, const Record* answer, Reply& reply) {
    std::string fault;
    if (puzzle.failure) {
      reportUnread(puzzleBatch_, puzzle, reply);
    } else if (!answer) {
      fault = formatted("{} has no answer to this puzzle", options_.arguments[1]);
    } else if (answer->failure) {
      reportUnread(answerBatch_, *answer, reply);
    } else if (answer->grid.shape() != puzzle.grid.shape()) {
      fault = formatted("the answer at {} has another size", answerBatch_.where(*answer));
    } else if (const auto refusal = engineRefusal(options_, puzzle.grid.shape())) {
      throw UsageError(*refusal);
    } else {
      return mark(puzzle.grid, answer->grid, solver_);
    }
    if (!fault.empty()) {
      reply.complain(puzzleBatch_.where(puzzle) + ": " + fault, ExitCode::kBadInputOrOutput);
    }
    return {statusName(Status::kInvalid), {}, ExitCode::kBadInputOrOutput};
  }

  void write(const Record& puzzle, const Mark& result, std::string& out) const {
    std::vector<std::string> names;
    for (const int cell : result.cells) {
      const std::string name = cellName(puzzle.grid.shape(), cell);
      names.push_back(options_.wantsJson() ? jsonString(name) : name);
    }
    if (options_.wantsJson()) {
      writeJsonRecord(
          {.puzzle = puzzle.failure ? nullptr : &puzzle.grid, .symbols = puzzle.symbols},
          formatted(R"("status":"{}","cells":[{}])", result.verdict, joined(names, ",")), out);
    } else {
      out += formatted("{}{}{}\n", result.verdict, names.empty() ? "" : " ", joined(names, " "));
    }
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

ExitCode markAnswers(const Options& options) {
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
