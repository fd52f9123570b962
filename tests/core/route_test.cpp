#include "core/route.h"

#include <gtest/gtest.h>

#include "base/formatted.h"
#include "base/table.h"

namespace sudoku {
namespace {

std::string describe(const Route& route) {
  constexpr std::array kWhen = {"", "; if multiple: ", "; if unfinished: ", "; if stalled early: "};
  constexpr std::array kGoals = {"any", "first", "prove", "count"};
  std::string text;
  for (const auto& [when, engine, goal, splitter, isShared] : route) {
    text += formatted("{}{} {}", kWhen.at(static_cast<size_t>(when)), engine->name,
                      kGoals.at(static_cast<size_t>(goal.kind)));
    if (goal.kind == Goal::Kind::kCount) text += formatted(" {}", goal.limit);
    if (goal.patience != kNoLimit) text += " briefly";
    if (isShared) text += " shared";
    if (splitter) text += formatted(" in cases split by {}", splitter->name);
  }
  return text;
}

// Routing looks only at how many cells are given.
Puzzle puzzleWith(int boxSide, int givens) {
  Puzzle puzzle{Grid(Shape(boxSide, boxSide))};
  std::fill_n(puzzle.givens.cells().begin(), givens, 1);
  return puzzle;
}

TEST(Route, IsThisTable) {
  const Puzzle small = puzzleWith(2, 4);
  const Puzzle classic = puzzleWith(3, 30);
  const Puzzle ownRules(classic.givens, classic.rules());
  Puzzle marked = classic;
  marked.marks = std::make_shared<const Marks>();
  const Puzzle largeOpen = puzzleWith(4, 89);
  const Puzzle largeFilled = puzzleWith(4, 90);
  const Goal canonical = Goal::canonical();
  const std::vector<std::tuple<Puzzle, std::string, Goal, std::string>> table = {
      // clang-format off
      {classic,     "auto",    canonical,       "simd prove; if multiple: simd first; if unfinished: ordered prove"},
      {classic,     "auto",    Goal::any(),     "simd any; if unfinished: ordered any"},
      {classic,     "auto",    Goal::first(),   "simd first; if unfinished: ordered first"},
      {classic,     "auto",    Goal::count(16), "simd count 16; if unfinished: ordered count 16"},
      {classic,     "auto",    Goal::count(17), "simd count 17; if unfinished: simd count 17 in cases split by ordered"},
      {small,       "auto",    canonical,       "ordered prove"},
      {ownRules,    "auto",    canonical,       "weighted prove; if multiple: weighted first"},
      {marked,      "auto",    canonical,       "single prove; if unfinished: ordered prove briefly; if unfinished: single prove; if unfinished: weighted prove; if multiple: weighted first"},
      {largeOpen,   "auto",    canonical,       "ordered any briefly; if stalled early: anneal any briefly; if unfinished: ordered any"},
      {largeOpen,   "auto",    Goal::count(99), "ordered count 99 briefly; if unfinished: ordered count 99"},
      {largeFilled, "auto",    canonical,       "ordered any briefly; if stalled early: anneal+sat any; if unfinished: ordered any"},
      {largeFilled, "auto",    Goal::count(99), "ordered count 99 briefly; if stalled early: sat count 16; if unfinished: ordered count 99"},
      {largeFilled, "auto",    Goal::first(),   "ordered first"},
      {classic,     "brute",   canonical,       "brute any"},
      {classic,     "bitmask", Goal::count(99), "bitmask count 99"},
      {classic,     "simd",    Goal::any(),     "simd any; if unfinished: ordered any"},
      {classic,     "sat",     canonical,       "sat prove; if multiple: ordered first"},
      {classic,     "sat",     Goal::first(),   "ordered first"},
      {largeOpen,   "sat",     canonical,       "sat any"},
      {classic,     "anneal",  canonical,       "anneal any"},
      {classic,     "anneal",  Goal::first(),   "ordered first"},
      {classic,     "anneal",  Goal::count(16), "simd count 16; if unfinished: ordered count 16"},
      // clang-format on
  };
  for (const auto& [puzzle, engine, goal, expected] : table) {
    EXPECT_EQ(describe(routeFor(puzzle, goal, findByName(allEngines(), engine), 1000)), expected);
  }
}

TEST(Route, IsThisTableForAFewPuzzles) {
  const Puzzle small = puzzleWith(2, 4);
  const Puzzle classic = puzzleWith(3, 30);
  const std::vector<std::tuple<Puzzle, std::string, Goal, std::string>> table = {
      // clang-format off
      {classic, "auto",   Goal::canonical(), "single prove; if multiple: single first; if unfinished: ordered prove"},
      {classic, "auto",   Goal::any(),       "simd any; if unfinished: ordered any"},
      {classic, "auto",   Goal::first(),     "single first; if unfinished: ordered first"},
      {classic, "auto",   Goal::count(99),   "single count 99; if unfinished: single count 99 in cases split by ordered"},
      {classic, "auto",   Goal::count(9999), "single count 1024; if unfinished: simd count 9999 shared; if unfinished: simd count 9999 in cases split by ordered"},
      {classic, "single", Goal::count(9999), "single count 1024; if unfinished: single count 9999 shared; if unfinished: single count 9999 in cases split by ordered"},
      {classic, "sat",    Goal::count(9999), "sat count 9999"},
      {small,   "auto",   Goal::count(9999), "ordered count 1024; if unfinished: ordered count 9999 shared"},
      // clang-format on
  };
  for (const auto& [puzzle, engine, goal, expected] : table) {
    EXPECT_EQ(describe(routeFor(puzzle, goal, findByName(allEngines(), engine), 1)), expected);
  }
}

TEST(Route, GoesOnOnlyWhereAnotherAttemptCanHelp) {
  const auto dueAfter = [](const Route& route, Ending ending, uint64_t solutions) {
    Outcome outcome;
    outcome.ending = ending;
    outcome.solutions = solutions;
    return std::pair(route.at(1).isDueAfter(outcome), route.at(2).isDueAfter(outcome));
  };
  const Route large = routeFor(puzzleWith(4, 90), Goal::count(99), nullptr, 1);
  EXPECT_EQ(dueAfter(large, Ending::kStalled, 15), std::pair(true, true));
  EXPECT_EQ(dueAfter(large, Ending::kStalled, 16), std::pair(false, true));
  EXPECT_EQ(dueAfter(large, Ending::kEnough, 16), std::pair(false, true));
  EXPECT_EQ(dueAfter(large, Ending::kMemoryLimit, 0), std::pair(false, true));
  EXPECT_EQ(dueAfter(large, Ending::kEnough, 99), std::pair(false, false));
  EXPECT_EQ(dueAfter(large, Ending::kExhausted, 3), std::pair(false, false));
  EXPECT_EQ(dueAfter(large, Ending::kTimeLimit, 0), std::pair(false, false));
  const Route classic = routeFor(puzzleWith(3, 30), Goal::canonical(), nullptr, 1);
  EXPECT_EQ(dueAfter(classic, Ending::kEnough, 2), std::pair(true, false));
  EXPECT_EQ(dueAfter(classic, Ending::kExhausted, 1), std::pair(false, false));
}

}  // namespace
}  // namespace sudoku
