// Depth-first search. A guess tries a cell's lowest candidate, and leaves a copy of the board
// without that candidate on the stack.
#pragma once

#include <cassert>

#include "engines/engine.h"
#include "engines/single/branching.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::single::HWY_NAMESPACE {

// Each lane by itself.
constexpr auto kLaneMasks = [] {
  std::array<Words, kLanes> masks = {};
  for (size_t lane = 0; lane < kLanes; ++lane) masks[lane][lane] = kAllDigits;
  return masks;
}();

// Whole vectors are written, since a load that follows a narrower store would have to wait for it.
HWY_INLINE void guess(Board& board, Site site, StoredBoard& untried, StoredBoard& scratch) {
  store(board, untried);
  store(board, scratch);
  const PerBox cells = load(untried.at[site.place]);
  const PerBox lane = load(kLaneMasks[site.lane]);
  const PerBox others = withoutLowestBit(cells) & lane;
  store((cells - lane) | others, untried.at[site.place]);
  store(cells - others, scratch.at[site.place]);
  load(scratch, board);
}

// A grid with this many givens that still needs a guess has several solutions as a rule, and else a
// small tree. Nearly any guess then leads to two solutions, so it is worth neither choosing nor
// waiting for.
HWY_INLINE bool isWorthHaste(const Puzzle& puzzle, Goal goal) {
  constexpr int kManyGivens = 33;
  const Digit* cells = puzzle.givens.cells().data();
  uint8_t givens = 0;
  // Without the last cell, the loop is a whole number of vectors.
  for (int cell = 0; cell < kClassic.cellCount() - 1; ++cell) givens += cells[cell] != kBlank;
  return givens >= kManyGivens && goal.limit == 2;
}

template <bool kIsHasty>
HWY_NOINLINE void searchWith(const Puzzle& puzzle, const Goal& goal, const Stop& stop,
                             Outcome& outcome) {
  constexpr uint64_t kGuessesPerCheck = 1024;
  // Each guess on the way to a board has solved a cell of its own.
  StoredBoard stack[kClassic.cellCount()];
  StoredBoard scratch;
  int depth = 0;
  Effort effort;
  Board board;
  setUp(puzzle, scratch);
  load(scratch, board);
  const bool isInOrder = kIsHasty || goal.kind == Goal::Kind::kFirst;
  while (true) {
    const Verdict verdict = deduce<kIsHasty>(board);
    if (verdict == Verdict::kStuck) {
      const std::optional<Site> site =
          isInOrder ? chooseFirstOpen(board) : chooseMostTelling(board);
      if (!site) continue;  // the last pass solved the last cells
      assert(depth < kClassic.cellCount());
      guess(board, *site, stack[depth++], scratch);
      if (++effort.guesses % kGuessesPerCheck != 0) continue;
      const bool hasStalled = goal.isOverBudget(effort.guesses, outcome.solutions);
      outcome.ending = stop.reason().value_or(hasStalled ? Ending::kStalled : Ending::kExhausted);
      if (outcome.ending != Ending::kExhausted) break;
      continue;
    }
    if (verdict == Verdict::kDead) {
      ++effort.backtracks;
    } else if (outcome.solutions++ == 0 && goal.kind != Goal::Kind::kCount) {
      store(board, scratch);
      writeSolution(scratch, outcome.solution);
    }
    if (outcome.solutions >= goal.limit) outcome.ending = Ending::kEnough;
    if (outcome.solutions >= goal.limit || depth == 0) break;
    load(stack[--depth], board);
  }
  outcome.effort = effort;
}

// `outcome` is fresh.
inline void search(const Puzzle& puzzle, Goal goal, const Stop& stop, Outcome& outcome) {
  (isWorthHaste(puzzle, goal) ? searchWith<true> : searchWith<false>)(puzzle, goal, stop, outcome);
}

}  // namespace sudoku::single::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
