#include "cli/batch/reply.h"

#include "base/formatted.h"
#include "base/joined.h"
#include "cli/messages.h"

namespace sudoku {

void Tally::add(const Outcome& outcome) {
  ++searches;
  engines.insert(outcome.engine);
  if (outcome.effort) {
    effort += *outcome.effort;
  } else {
    ++uncounted;
  }
}

void Tally::add(const Tally& later) {
  searches += later.searches;
  uncounted += later.uncounted;
  effort += later.effort;
  seconds += later.seconds;
  engines.insert(later.engines.begin(), later.engines.end());
  if (multiple == 0) firstMultiple = later.firstMultiple;
  if (firstRemarks.empty()) firstRemarks = later.firstRemarks;
  multiple += later.multiple;
}

std::string Tally::describeCost(uint64_t repeat) const {
  std::string work = counted(effort.guesses, "guess", "guesses") + ", " +
                     counted(effort.backtracks, "backtrack", "backtracks");
  if (uncounted > 0) {
    work = engines.contains("brute")
               ? "it counts no guesses, but --engine bitmask makes the same search and does"
               : "a search was too busy to stop, so its effort is not known";
  }
  return formatted("{} on {}: {:.6f} s{}, {:.3f} us each; {}",
                   counted(searches, "puzzle", "puzzles"), joined(engines, " and "), seconds,
                   repeat > 1 ? " (the mean of the repeats)" : "",
                   seconds / static_cast<double>(searches) * 1e6, work);
}

void Reply::complain(std::string_view message, ExitCode code) {
  messages += messageLine(message);
  raise(code);
}

void Reply::clear() {
  Section memory = std::move(records);
  *this = {};
  records = std::move(memory);
}

}  // namespace sudoku
