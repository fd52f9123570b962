#include "core/route.h"

#include <cassert>

#include "base/table.h"

namespace sudoku {
namespace {

using enum Attempt::When;

constexpr uint64_t kPatienceOfAQuickTry = 32;
constexpr double kShareOfGivensForSat = 0.35;

// `sat` and `ordered` take far longer over each solution than `simd`, and `sat` the longest.
constexpr uint64_t kFewSolutions = 16;

const Engine* named(std::string_view name) {
  return findByName(allEngines(), name);
}

// Cheap propagation settles most large grids. Of the rest, CaDiCaL is best at finding a few
// solutions of a well-filled grid, and the ordered search at open grids and at long counts.
Route routeForLarge(const Grid& givens, Goal goal) {
  Route route = {{kAlways, named("ordered"), {goal.kind, goal.limit, kPatienceOfAQuickTry}}};
  if (givens.filledCount() >= kShareOfGivensForSat * givens.cellCount()) {
    const Goal few = {goal.kind, std::min(goal.limit, kFewSolutions)};
    route.push_back({kIfStalledEarly, named("sat"), few});
  }
  route.push_back({kIfUnfinished, named("ordered"), goal});
  return route;
}

}  // namespace

Route routeFor(const Puzzle& puzzle, Goal goal, const Engine* chosen) {
  assert(!chosen || chosen->accepts(puzzle));
  const Engine* ordered = named("ordered");
  const Engine* engine = chosen ? chosen : puzzle.isClassic9x9() ? named("simd") : ordered;
  const Engine* inOrder = engine->knowsOrder ? engine : ordered;
  const bool isLarge = puzzle.givens.size() > kClassic.size();
  if (goal.kind == Goal::Kind::kCanonical && (isLarge || !engine->provesUniqueness)) {
    goal = Goal::any();
  }
  if (isLarge && !chosen && goal.kind != Goal::Kind::kFirst) {
    return routeForLarge(puzzle.givens, goal);
  }

  const bool isCanonical = goal.kind == Goal::Kind::kCanonical;
  if (isCanonical) goal = Goal::prove();
  Route route = {{kAlways, goal.kind == Goal::Kind::kFirst ? inOrder : engine, goal}};
  // The solution that `ordered` keeps is the first in order already.
  if (isCanonical && engine != ordered) route.push_back({kIfMultiple, inOrder, Goal::first()});
  // A sparse grid can defeat the fixed rule by which a batch engine branches.
  if (engine->solveBatch) {
    route.push_back(goal.limit > kFewSolutions ? Attempt{kIfUnfinished, engine, goal, ordered}
                                               : Attempt{kIfUnfinished, ordered, goal});
  }
  return route;
}

}  // namespace sudoku
