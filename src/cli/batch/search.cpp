#include "cli/batch/search.h"

#include "base/formatted.h"
#include "base/joined.h"
#include "cli/commands/command.h"
#include "cli/interrupt.h"
#include "cli/messages.h"
#include "core/marking.h"
#include "grid/names.h"

namespace sudoku {
namespace {

// Enough puzzles to keep 256 lanes busy, and few enough to stay in the processor's cache.
constexpr BatchSizes kSizesForLanes = {.least = 1024, .most = 8192};

// A puzzle takes far longer to explain than to solve, so those batches start small.
constexpr BatchSizes kSizesForLogic = {.least = 8, .most = 1024};

constexpr size_t kFetchAhead = 16;

bool accepts(const Options& options, const Puzzle& puzzle) {
  if (options.command->usesLogic) return puzzle.isClassic9x9();
  return !options.engine || options.engine->accepts(puzzle);
}

std::string adviceOnMarks(const Puzzle& puzzle) {
  constexpr double kSecondsPerTrial = 0.05;  // nobody asked for this advice
  const auto [cells, areEntries, isSure] =
      findWrongMarks(puzzle, Solver(nullptr, {kSecondsPerTrial, &interrupted()}));
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const int cell : cells) names.push_back(cellName(puzzle.shape(), cell));
  if (names.empty()) return "";
  return formatted("; {} in {}",
                   areEntries ? "there is a wrong entry"
                   : isSure   ? "the right mark has been rubbed out"
                              : "the right mark may have been rubbed out",
                   joined(names, isSure ? " and " : " or "));
}

class SearchHandler {
 public:
  SearchHandler(const Options& options, const Solver& solver, Goal goal, const Respond& respond)
      : options_(options), solver_(solver), goal_(goal), respond_(respond) {}

  void operator()(const Batch& batch, Reply& reply) {
    const std::span<const Record> records = batch.records();
    outcomes_.resize(std::max(outcomes_.size(), records.size()));
    jobs_.clear();
    for (size_t i = 0; i < records.size(); ++i) {
      if (isSearched(records[i])) jobs_.push_back({&records[i].puzzle, &outcomes_[i]});
    }
    search(options_, solver_, goal_, jobs_, reply.tally);
    const bool areAllSearched = jobs_.size() == records.size();
    const bool isSlow = options_.command->usesLogic;
    for (size_t i = 0; i < records.size(); ++i) {
      // The search has pushed them out of the nearer caches.
      const size_t ahead = std::min(i + kFetchAhead, records.size() - 1);
      __builtin_prefetch(&records[ahead].failure);
      __builtin_prefetch(&records[ahead].symbols);
      __builtin_prefetch(&outcomes_[ahead]);
      if (!areAllSearched && !isSearched(records[i])) {
        respondUnsearched(batch, records[i], reply);
      } else if (outcomes_[i].ending == Ending::kInterrupted || (isSlow && interrupted())) {
        reply.raise(ExitCode::kInterrupted);
        return;
      } else {
        respondSearched(batch, records[i], outcomes_[i], reply);
      }
    }
  }

 private:
  bool isSearched(const Record& record) const {
    return !record.failure && accepts(options_, record.puzzle);
  }

  void respondUnsearched(const Batch& batch, const Record& record, Reply& reply) const {
    Searched searched = {batch, record, nullptr, {}};
    if (record.failure) {
      searched.answer.status = reportUnread(batch, record, reply);
    } else {
      searched.answer = {
          .puzzle = &record.puzzle, .status = Status::kUnknown, .symbols = record.symbols};
      reply.complain(batch.where(record) + ": " + *refusalOf(options_, record.puzzle),
                     ExitCode::kUsage);
    }
    respond_(searched, reply);
  }

  void respondSearched(const Batch& batch, const Record& record, const Outcome& outcome,
                       Reply& reply) const {
    const Searched searched = {batch,
                               record,
                               &outcome,
                               {.puzzle = &record.puzzle,
                                .status = outcome.status(),
                                .symbols = record.symbols,
                                .statistics = options_.stats ? &outcome : nullptr}};
    if (!outcome.isKnown()) reportNoSolution(searched, ExitCode::kUnknown, reply);
    respond_(searched, reply);
  }

  const Options& options_;
  const Solver& solver_;
  Goal goal_;
  const Respond& respond_;
  std::vector<Outcome> outcomes_;
  std::vector<Job> jobs_;
};

}  // namespace

std::optional<std::string> refusalOf(const Options& options, const Puzzle& puzzle) {
  if (accepts(options, puzzle)) return std::nullopt;
  if (options.command->usesLogic) {
    return formatted("{} takes only 9x9 puzzles with 3x3 boxes and no other rules",
                     options.command->name);
  }
  const Engine& engine = *options.engine;
  const Shape shape = puzzle.shape();
  const std::string_view lacking = puzzle.hasCages() && !engine.scope.cages ? "cages"
                                   : !puzzle.hasClassicRules() && !engine.scope.otherUnits
                                       ? "diagonals, windows or regions"
                                   : puzzle.marks && !engine.scope.marks ? "pencil marks"
                                   : engine.scope.otherShapes            ? "a grid this large"
                                                                         : "";
  if (!lacking.empty())
    return formatted("the {} engine cannot take {}; try --engine auto", engine.name, lacking);
  return formatted(
      "the {} engine takes only 9x9 with 3x3 boxes, not {}x{} with {}x{}; try --engine auto",
      options.engine->name, shape.size(), shape.size(), shape.boxRows(), shape.boxColumns());
}

void search(const Options& options, const Solver& solver, Goal goal, std::span<const Job> jobs,
            Tally& tally) {
  const Clock::time_point start = Clock::now();
  const auto isKnown = [](const Job& job) { return job.outcome->isKnown(); };
  uint64_t runs = 0;
  do {
    solver.run(jobs, goal);
  } while (++runs < options.repeat && !interrupted() && std::ranges::all_of(jobs, isKnown));
  if (!options.stats) return;

  const double seconds = secondsSince(start) / static_cast<double>(runs);
  tally.seconds += seconds;
  if (jobs.size() == 1) jobs.front().outcome->seconds = seconds;
  for (const Job& job : jobs) tally.add(*job.outcome);
}

ExitCode runSearches(const Options& options, Goal goal, const Respond& respond) {
  const Solver solver(options.engine, options.limits, options.threads);
  BatchSizes sizes = !options.engine || options.engine->solveBatch ? kSizesForLanes : BatchSizes{};
  if (options.command->usesLogic) sizes = kSizesForLogic;
  return runBatches(options, sizes, SearchHandler(options, solver, goal, respond));
}

void reportNoSolution(const Searched& searched, ExitCode code, Reply& reply) {
  const Record& record = searched.record;
  std::string text = describeFailure(record.puzzle, *searched.outcome, record.symbols);
  if (record.puzzle.marks && searched.outcome->status() == Status::kNone)
    text += adviceOnMarks(record.puzzle);
  reply.complain(searched.batch.where(record) + ": " + text, code);
}

Answer requireSolution(const Searched& searched, Reply& reply) {
  Answer answer = searched.answer;
  if (searched.outcome && answer.status == Status::kNone) {
    reportNoSolution(searched, ExitCode::kNoSolution, reply);
  } else if (searched.outcome && answer.status != Status::kUnknown) {
    answer.solution = &searched.outcome->solution;
  }
  return answer;
}

Answer requireUnique(const Searched& searched, Reply& reply) {
  if (searched.answer.status != Status::kMultiple) return requireSolution(searched, reply);
  reply.complain(searched.batch.where(searched.record) +
                     ": the puzzle has several solutions, so logic cannot finish it",
                 ExitCode::kNoSolution);
  return searched.answer;
}

}  // namespace sudoku
