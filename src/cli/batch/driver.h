// Runs a command over the puzzles of its files.
#pragma once

#include <functional>

#include "cli/batch/reply.h"
#include "cli/batch/source.h"

namespace sudoku {

// Adds a record to the reply for each record of the batch.
using BatchHandler = std::function<void(const Batch& batch, Reply& reply)>;

// How many puzzles a handler wants at once. Between the two, the driver follows the clock.
struct BatchSizes {
  size_t least = 1;
  size_t most = 256;
};

// Each thread gets its own copy of `handler`, which may so keep memory between batches.
ExitCode runBatches(const Options& options, BatchSizes sizes, const BatchHandler& handler);

// Says what the record's file held that no program can read.
void announceUnread(const Options& options, const Batch& batch, const Record& record, Reply& reply);

// Reports why the input ended early, if it did.
void reportInputFault(const Batch& batch, Reply& reply);

// Reports why a record holds no puzzle, and returns the status that stands in its place.
Status reportUnread(const Batch& batch, const Record& record, Reply& reply);

}  // namespace sudoku
