#include "core/long_count.h"

#include <atomic>
#include <bit>
#include <deque>

#include "core/worker_pool.h"
#include "grid/marks.h"

namespace sudoku {
namespace {

// Cases differ much in size, so threads finish together only if each has many.
constexpr size_t kCasesPerThread = 48;

// Takes the oldest case apart at its blank with the fewest digits, until there are enough.
std::deque<Grid> splitIntoCases(const Puzzle& puzzle, size_t wanted) {
  const std::shared_ptr<const Rules> rules = puzzle.rules();
  std::deque<Grid> cases = {puzzle.givens};
  while (!cases.empty() && cases.size() < wanted) {
    Grid givens = cases.front();
    int best = -1;
    unsigned fewest = ~0U;
    for (int cell = 0; cell < givens.cellCount(); ++cell) {
      const unsigned digits = givens[cell] == kBlank ? digitsLeftFor(cell, givens, *rules) : ~0U;
      if (std::popcount(digits) >= std::popcount(fewest)) continue;
      best = cell;
      fewest = digits;
    }
    if (best < 0) break;
    cases.pop_front();
    for (; fewest != 0; fewest &= fewest - 1) {
      givens[best] = digitAt(std::countr_zero(fewest));
      cases.push_back(givens);
    }
  }
  return cases;
}

struct CountedCase {
  Puzzle puzzle;
  Outcome outcome;

  void clear() {}
  size_t bytes() const { return sizeof *this; }
};

struct Shared {
  const Puzzle& puzzle;
  const CountCase& count;
  uint64_t limit;
  uint64_t share;  // of the limit: no thread counts further in one case
  std::deque<Grid> cases;
  std::atomic<uint64_t> found = 0;
  std::atomic<bool> hasFailed = false;
};

struct CaseWorker {
  Shared& shared;
  Grid givens = {};

  Took take() {
    if (shared.cases.empty() || shared.found >= shared.limit || shared.hasFailed) {
      return Took::kNothing;
    }
    givens = shared.cases.front();
    shared.cases.pop_front();
    return Took::kMore;
  }

  void work(CountedCase& result) const {
    result.puzzle = shared.puzzle;
    result.puzzle.givens = givens;
    const uint64_t lacking = shared.limit - std::min<uint64_t>(shared.found, shared.limit - 1);
    result.outcome = shared.count(result.puzzle, std::min(shared.share, lacking));
    shared.found += result.outcome.solutions;
    if (!result.outcome.isKnown()) shared.hasFailed = true;
  }
};

}  // namespace

// If one case alone could reach the limit, the other threads would count in vain. So each stops at
// its share. The few cases that are cut short by that, if the limit is not reached, are split anew.
Outcome countOnThreads(const Puzzle& puzzle, uint64_t limit, int threads, const CountCase& count) {
  Shared shared = {puzzle, count, limit, limit / threads + 1,
                   splitIntoCases(puzzle, kCasesPerThread * threads)};
  Outcome total;
  total.effort.emplace();
  const auto add = [&](const Outcome& part) {
    total.addCost(part);
    if (!part.engine.empty()) total.engine = part.engine;
    if (!part.isKnown()) total.ending = part.ending;
  };
  std::vector<Puzzle> cutShort;
  WorkerPool<CaseWorker, CountedCase>({shared}, [&](const CountedCase& counted) {
    add(counted.outcome);
    if (counted.outcome.ending == Ending::kEnough) cutShort.push_back(counted.puzzle);
    if (counted.outcome.ending == Ending::kExhausted) total.solutions += counted.outcome.solutions;
  }).run(threads);

  if (shared.found >= limit) total.solutions = limit;
  for (const Puzzle& rest : cutShort) {
    if (!total.isKnown() || total.solutions >= limit) break;
    const Outcome part = countOnThreads(rest, limit - total.solutions, threads, count);
    add(part);
    total.solutions += part.solutions;
  }
  if (total.solutions >= limit) total.ending = Ending::kEnough;
  return total;
}

}  // namespace sudoku
