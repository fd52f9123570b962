// Puzzles with exactly one solution. They depend on the request alone: each attempt has a random
// sequence of its own, and of the engines only verdicts and first solutions in order are used.
#pragma once

#include <optional>
#include <stdexcept>
#include <vector>

#include "engines/stop.h"
#include "generate/symmetry.h"
#include "grid/puzzle.h"
#include "logic/rate.h"

namespace sudoku {

struct Request {
  Shape shape = kClassic;               // from generatedShape
  const logic::Level* level = nullptr;  // null for any; for 9x9 only
  const Symmetry* symmetry = nullptr;   // null for none
  uint64_t seed = 0;
  std::shared_ptr<const Rules> ownRules = nullptr;  // which some full grid must keep
  std::optional<int> givens = {};                   // nothing for minimal puzzles
  bool isKiller = false;                            // with cages in place of givens
  bool isJigsaw = false;                            // with regions of its own
};

// Nothing if puzzles of this size are not made.
std::optional<Shape> generatedShape(int64_t size);

// Why the request's number of givens is out of reach; empty if it is not.
std::string faultIn(const Request& request);

// Thrown when it turns out so after all.
struct OutOfReach : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A seed's endless series of puzzles comes in chunks of this many, which can be made in any order.
size_t chunkSize(Shape shape);

// The first `count` puzzles of a chunk, or fewer if it is interrupted.
std::vector<Puzzle> generateChunk(
    const Request& request, uint64_t chunk, size_t count,
    const volatile std::sig_atomic_t& interrupted = kNeverInterrupted);

}  // namespace sudoku
