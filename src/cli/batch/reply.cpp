#include "cli/batch/reply.h"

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
  multiple += later.multiple;
}

void Reply::complain(std::string_view message, ExitCode code) {
  messages += messageLine(message);
  raise(code);
}

void Reply::clear() {
  std::string memory = std::move(text);
  memory.clear();
  *this = {};
  text = std::move(memory);
}

}  // namespace sudoku
