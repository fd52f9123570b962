#include "base/formatted.h"
#include "cli/batch/driver.h"
#include "cli/commands/command.h"

namespace sudoku {
namespace {

std::string_view lostIn(const Format& format, const Puzzle& puzzle) {
  if (!puzzle.hasClassicRules() && !format.holdsRules) return "rules";
  if (puzzle.shape() != kClassic && !format.holdsOtherShapes) return "size or boxes";
  return puzzle.marks && !format.holdsMarks ? "pencil marks" : "";
}

}  // namespace

ExitCode runConvert(const Options& options) {
  if (!options.format) throw UsageError("convert needs --format; see 'sudoku convert --help'");
  return runBatches(options, {.least = 1024, .most = 1024}, [&](const Batch& batch, Reply& reply) {
    for (const Record& record : batch.records()) {
      if (record.failure) {
        reply.records.add({.status = reportUnread(batch, record, reply)});
      } else if (const std::string_view lost = lostIn(*batch.format, record.puzzle);
                 !lost.empty()) {
        reply.complain(formatted("{}: --format {} cannot hold this puzzle's {}; json and svg can",
                                 batch.where(record), batch.format->name, lost),
                       ExitCode::kBadInputOrOutput);
        reply.records.add({.status = Status::kInvalid});
      } else {
        announceUnread(options, batch, record, reply);
        reply.records.add({.puzzle = &record.puzzle, .symbols = record.symbols});
      }
    }
  });
}

}  // namespace sudoku
