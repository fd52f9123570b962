#include "generate/generator.h"

#include "base/formatted.h"
#include "core/solver.h"
#include "generate/bounded_search.h"
#include "generate/full_grid.h"
#include "generate/givens.h"
#include "generate/minimizer.h"
#include "generate/steering.h"
#include "generate/variants.h"
#include "rules/rule.h"

namespace sudoku {
namespace {

struct Size {
  int size;
  size_t chunk;
  int mostGuesses;   // to prove a given needless, or else it stays; a classic 9x9 has no such bound
  int fewestGivens;  // that come up often enough to be asked for
  size_t mostAttempts;  // in a row that miss the number of givens
};

constexpr std::array kSizes = {
    Size{4, 256, 1'000'000, 4, 20'000}, Size{5, 256, 1'000'000, 6, 20'000},
    Size{6, 256, 1'000'000, 8, 20'000}, Size{7, 256, 1'000'000, 13, 5000},
    Size{8, 256, 1'000'000, 17, 5000},  Size{9, 1024, 1'000'000, 20, 300'000},
    Size{10, 16, 1'000'000, 29, 2000},  Size{12, 1, 1'000'000, 46, 200},
    Size{16, 1, 1000, 92, 20},          Size{25, 1, 50, 275, 5},
};

// By level. With more, a puzzle is nearly always easier. Under a symmetry that happens sooner,
// since givens come back several at a time.
constexpr std::array kMostGivens = {81, 68, 62, 62, 56};

// Attempts that go through the engine together. The number does not change the puzzles.
constexpr size_t kAttemptsPerRound = 2048;

constexpr size_t kAttemptsPerGradedPuzzle = 4;
constexpr uint64_t kFullGridBranch = ~uint64_t{0};  // no attempt has these numbers
constexpr uint64_t kGivensBranch = kFullGridBranch - 1;

const Size& sizeOf(Shape shape) {
  return *std::ranges::find(kSizes, shape.size(), &Size::size);
}

// Each holds a full grid as its solution.
std::vector<Outcome> fullGrids(const Random& random, size_t first, size_t count) {
  std::vector<Puzzle> starts(count);
  for (size_t i = 0; i < count; ++i) {
    Random own = random.branch(first + i);
    starts[i].givens = diagonalBoxes(own);
  }
  return Solver().run(starts, Goal::first());
}

// Each round takes one question from every unfinished grid to the engine.
void minimizeTogether(std::vector<Minimizer>& minimizers) {
  std::vector<Minimizer*> waiting;
  for (Minimizer& minimizer : minimizers) {
    if (minimizer.advance()) waiting.push_back(&minimizer);
  }
  std::vector<Outcome> outcomes(waiting.size());
  std::vector<Job> jobs;
  while (!waiting.empty()) {
    jobs.clear();
    for (size_t i = 0; i < waiting.size(); ++i)
      jobs.push_back({&waiting[i]->puzzle(), &outcomes[i]});
    Solver().run(jobs, Goal::count(2));
    size_t kept = 0;
    for (size_t i = 0; i < waiting.size(); ++i) {
      waiting[i]->resume(outcomes[i].status() == Status::kUnique);
      if (waiting[i]->advance()) waiting[kept++] = waiting[i];
    }
    waiting.resize(kept);
  }
}

std::vector<Orbit> orbitsFor(const Request& request) {
  return orbitsOf(request.symmetry ? *request.symmetry : allSymmetries()[0], request.shape);
}

class ChunkMaker {
 public:
  ChunkMaker(const Request& request, uint64_t chunk, const volatile std::sig_atomic_t& interrupted)
      : request_(request),
        interrupted_(interrupted),
        random_(Random(request.seed).branch(chunk)),
        orbits_(orbitsFor(request)),
        target_(nearestCount(orbits_, request.givens.value_or(0))) {}

  std::vector<Puzzle> make(size_t count) {
    while (puzzles_.size() < count && !interrupted_) {
      if (request_.givens && attempts_ - lastSuccess_ > mostAttempts()) {
        throw OutOfReach(
            formatted("{} attempts in a row made no such puzzle with {} givens; try another number",
                      mostAttempts(), target_));
      }
      if (request_.shape == kClassic && !request_.ownRules && !request_.isKiller &&
          !request_.isJigsaw) {
        addClassic(count);
      } else {
        addOther();
      }
    }
    return std::move(puzzles_);
  }

 private:
  // A variant's attempts are each some hundred times as slow.
  size_t mostAttempts() const {
    return std::max<size_t>(
        sizeOf(request_.shape).mostAttempts / (request_.ownRules || request_.isJigsaw ? 100 : 1),
        4);
  }

  void addClassic(size_t count) {
    const size_t wanted = count - puzzles_.size();
    // Small rounds waste the engine's lanes, so a level that has proved rare gets larger ones.
    const size_t attempts =
        !request_.level && !request_.givens
            ? wanted
            : std::max(attempts_ / (puzzles_.size() + 1), kAttemptsPerGradedPuzzle) * (wanted + 8);
    std::vector<Minimizer> minimizers = startAttempts(std::min(attempts, kAttemptsPerRound));
    minimizeTogether(minimizers);
    size_t attempt = attempts_ - minimizers.size();
    for (const Minimizer& minimizer : minimizers) {
      const Grid& minimal = minimizer.puzzle().givens;
      ++attempt;
      if (request_.givens && minimal.filledCount() > target_) continue;
      if (request_.level && !isWorthKeeping(minimal, *request_.level)) continue;
      Grid givens = minimal;
      if (request_.givens && !bringToTarget(givens, minimizer.solution(), attempt)) continue;
      lastSuccess_ = attempt;
      puzzles_.emplace_back(std::move(givens));
      if (puzzles_.size() == count) return;
    }
  }

  // Stopping early would seldom leave a hard puzzle, so givens are put back into a minimal one.
  bool bringToTarget(Grid& givens, const Grid& solution, size_t attempt) const {
    Random random = random_.branch(kGivensBranch).branch(attempt);
    const auto keepsLevel = [&](const Grid& fuller) {
      return !request_.level || logic::hasLevel(logic::Board(fuller), *request_.level);
    };
    return addGivens(givens, solution, orbits_, target_, random, keepsLevel);
  }

  // Most attempts at a level are dropped, so several share the cost of one full grid.
  std::vector<Minimizer> startAttempts(size_t count) {
    const size_t sharing = request_.level ? kAttemptsPerGradedPuzzle : 1;
    const size_t grids = (count + sharing - 1) / sharing;
    std::vector<Minimizer> minimizers;
    minimizers.reserve(grids * sharing);
    for (const Outcome& full :
         fullGrids(random_.branch(kFullGridBranch), attempts_ / sharing, grids)) {
      for (size_t i = 0; i < sharing; ++i) {
        Random random = random_.branch(attempts_++);
        const Grid solution = relabelled(full.solution, random);
        const logic::CellSet favoured = favouredCells(request_.level, solution, random);
        minimizers.emplace_back(solution, orbits_, favoured, random);
      }
    }
    return minimizers;
  }

  void addOther() {
    Random random = random_.branch(attempts_++);
    Puzzle puzzle(Grid(request_.shape), request_.ownRules);
    const Grid solution = puzzle.hasConstraints() ? triedGrid(puzzle, random)
                          : request_.ownRules     ? guessedGrid(*request_.ownRules, random)
                                                  : stirredGrid(request_.shape, random);
    if (request_.isJigsaw) addRegions(solution, random, puzzle);
    if (request_.isKiller) {
      addCages(solution, random, puzzle);
      return puzzles_.push_back(std::move(puzzle));
    }
    const std::vector<int> order =
        request_.givens ? largerFirst(orbits_, random) : randomOrder(orbits_, random);
    BoundedSearch search(*puzzle.rules(), sizeOf(request_.shape).mostGuesses);
    Grid givens = solution;
    for (const int index : order) {
      if (interrupted_) return;
      if (givens.filledCount() - std::ssize(orbits_[index]) < target_) continue;
      Grid sparser = givens;
      const auto canBlank = [&](int cell) {
        sparser[cell] = kBlank;
        if (!puzzle.hasConstraints()) return search.provesForced(sparser, cell, solution[cell]);
        return Solver().run(Puzzle(sparser, puzzle.ownRules), Goal::count(2)).solutions == 1;
      };
      if (std::ranges::all_of(orbits_[index], canBlank)) givens = std::move(sparser);
    }
    if (request_.givens && givens.filledCount() != target_) return;
    lastSuccess_ = attempts_;
    puzzles_.emplace_back(std::move(givens), puzzle.ownRules);
  }

  const Request& request_;
  const volatile std::sig_atomic_t& interrupted_;
  const Random random_;
  const std::vector<Orbit> orbits_;
  const int target_;  // of givens, or 0
  size_t attempts_ = 0;
  size_t lastSuccess_ = 0;
  std::vector<Puzzle> puzzles_;
};

}  // namespace

std::optional<Shape> generatedShape(int64_t size) {
  const auto* found = std::ranges::find(kSizes, size, &Size::size);
  if (found == kSizes.end()) return std::nullopt;
  return usualShape(found->size).value_or(Shape(1, found->size));
}

std::string faultIn(const Request& request) {
  if (!request.givens) return "";
  const int size = request.shape.size();
  const std::vector<Orbit> orbits = orbitsFor(request);
  // Extra rules let puzzles do with fewer, and a level or a symmetry makes sparse ones rarer.
  const Variant variant = request.ownRules ? request.ownRules->variant() : Variant();
  const ptrdiff_t others =
      std::ssize(variant.clues) - variant.has(kDiagonals) - variant.has(kWindoku);
  const int percent = others > 0
                          ? 0
                          : 100 - (variant.has(kDiagonals) ? 20 : 0) -
                                (variant.has(kWindoku) ? 25 : 0) - (request.isJigsaw ? 20 : 0);
  const size_t orbitSize = std::ranges::max(orbits, {}, &Orbit::size).size();
  const int fewest = sizeOf(request.shape).fewestGivens * percent / 100 + (request.level ? 2 : 0) +
                     (size > 6 && orbitSize > 1 ? static_cast<int>(orbitSize) : 0);
  int most = request.shape.cellCount();
  if (request.level) most = kMostGivens[request.level - logic::allLevels().data()];
  if (most < request.shape.cellCount() && orbitSize > 1) most -= 2 * static_cast<int>(orbitSize);
  if (*request.givens >= fewest && *request.givens <= most) return "";
  return formatted("such puzzles can be made with {} to {} givens, not {}", fewest, most,
                   *request.givens);
}

size_t chunkSize(Shape shape) {
  return sizeOf(shape).chunk;
}

std::vector<Puzzle> generateChunk(const Request& request, uint64_t chunk, size_t count,
                                  const volatile std::sig_atomic_t& interrupted) {
  return ChunkMaker(request, chunk, interrupted).make(count);
}

}  // namespace sudoku
