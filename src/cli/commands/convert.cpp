#include "cli/batch/driver.h"
#include "cli/commands/command.h"

namespace sudoku {

ExitCode runConvert(const Options& options) {
  if (!options.format) throw UsageError("convert needs --format; see 'sudoku convert --help'");
  return runBatches(options, {.least = 1024, .most = 1024}, [](const Batch& batch, Reply& reply) {
    for (const Record& record : batch.records()) {
      if (record.failure) {
        reply.records.add({.status = reportUnread(batch, record, reply)});
      } else {
        reply.records.add({.puzzle = &record.puzzle, .symbols = record.symbols});
      }
    }
  });
}

}  // namespace sudoku
