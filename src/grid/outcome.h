// What a search found.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "grid/grid.h"

namespace sudoku {

enum class Ending : uint8_t {
  kExhausted,  // the whole search was made, so the count of solutions is exact
  kEnough,     // it found as many solutions as were wanted
  kStalled,    // the engine gave up; Solver then asks another, unless the user chose `anneal`
  kTimeLimit,
  kMemoryLimit,
  kInterrupted,
};

// For an ending that leaves the answer unknown.
constexpr std::string_view describeLimit(Ending ending) {
  if (ending == Ending::kTimeLimit) return "the time limit was reached";
  if (ending == Ending::kStalled) return "annealing found no solution; try --engine auto";
  return ending == Ending::kMemoryLimit ? "it would take more than 2 GiB" : "it was interrupted";
}

enum class Status : uint8_t { kUnique, kMultiple, kSolved, kNone, kInvalid, kUnknown };

constexpr std::string_view statusName(Status status) {
  constexpr std::array<std::string_view, 6> kNames = {"unique", "multiple", "solved",
                                                      "none",   "invalid",  "unknown"};
  return kNames[static_cast<size_t>(status)];
}

struct Effort {
  uint64_t guesses = 0;     // digits placed on trial
  uint64_t backtracks = 0;  // dead ends

  Effort& operator+=(const Effort& more) {
    guesses += more.guesses;
    backtracks += more.backtracks;
    return *this;
  }
};

struct Cost {
  std::optional<Effort> effort;  // nothing if it was not counted
  double seconds = 0;            // the puzzle's own: in a batch, its share

  void addCost(const Cost& more) {
    seconds += more.seconds;
    if (effort && more.effort) *effort += *more.effort;
  }
};

struct Outcome : Cost {
  Ending ending = Ending::kExhausted;
  uint64_t solutions = 0;
  std::string_view engine;
  std::vector<uint64_t> placements;  // per cell; bitmask alone counts them

  // Holds one if solutions > 0, unless the goal was only to count. It stands last, so that a count
  // never brings it into the cache.
  Grid solution;

  // As new, but for the solution, which is large and may be left as it is.
  void restart(std::string_view by) {
    effort = Effort{};
    seconds = 0;
    ending = Ending::kExhausted;
    solutions = 0;
    engine = by;
    placements.clear();
  }

  // Counts a solution, keeps it if it is the first, and returns true if `limit` is reached.
  bool record(const Grid& found, uint64_t limit) {
    if (solutions++ == 0) solution = found;
    if (solutions >= limit) ending = Ending::kEnough;
    return solutions >= limit;
  }

  bool isKnown() const { return ending == Ending::kExhausted || ending == Ending::kEnough; }

  Status status() const {
    if (!isKnown()) return Status::kUnknown;
    if (solutions == 0) return Status::kNone;
    if (solutions > 1) return Status::kMultiple;
    return ending == Ending::kExhausted ? Status::kUnique : Status::kSolved;
  }
};

}  // namespace sudoku
