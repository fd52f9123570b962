// The one interface of all engines, and their table.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string_view>
#include <vector>

#include "engines/stop.h"
#include "grid/grid.h"
#include "grid/outcome.h"

namespace sudoku {

constexpr uint64_t kNoLimit = std::numeric_limits<uint64_t>::max();

struct Goal {
  enum class Kind : uint8_t {
    kAny,    // one solution, the same on every run
    kFirst,  // the first solution in order: cells row by row, digits from 1 up
    kProve,  // count to two, and keep the solution if it is the only one
    kCount,  // count up to `limit`, and keep no solution
  };

  Kind kind;
  uint64_t limit;

  static constexpr Goal any() { return {Kind::kAny, 1}; }
  static constexpr Goal first() { return {Kind::kFirst, 1}; }
  static constexpr Goal prove() { return {Kind::kProve, 2}; }
  static constexpr Goal count(uint64_t limit) { return {Kind::kCount, limit}; }
};

// A puzzle of a batch, and where its outcome goes.
struct Job {
  const Grid* puzzle;
  Outcome* outcome;
};

struct Engine {
  std::string_view name;
  std::string_view summary;
  bool classicOnly = false;  // takes 9x9 with 3x3 boxes and nothing else
  bool provesUniqueness = false;
  bool knowsOrder = true;  // can find the first solution in order

  // An engine has one of these two. `solve` is never given clashing givens; `solveBatch` may be,
  // and it returns the jobs that stalled.
  Outcome (*solve)(const Grid& puzzle, Goal goal, const Stop& stop) = nullptr;
  std::vector<Job> (*solveBatch)(std::span<const Job> jobs, Goal goal,
                                 const Limits& limits) = nullptr;

  bool accepts(Shape shape) const { return !classicOnly || shape == kClassic; }
};

std::span<const Engine> allEngines();

// Null if there is no engine of that name.
const Engine* findEngine(std::string_view name);

}  // namespace sudoku
