#include "cli/batch/delivery.h"

#include <unistd.h>

#include <cstdio>

#include "base/formatted.h"
#include "base/joined.h"
#include "cli/interrupt.h"
#include "cli/messages.h"

namespace sudoku {
namespace {

bool isBeingTyped(const std::vector<std::string>& inputs) {
  return std::ranges::count(inputs, "-") > 0 && isatty(STDIN_FILENO);
}

std::string describeCost(const Tally& tally, uint64_t repeat) {
  const double each = tally.seconds / static_cast<double>(tally.searches);
  return formatted("{} on {}: {:.6f} s{}, {:.3f} us each; {}",
                   counted(tally.searches, "puzzle", "puzzles"), joined(tally.engines, " and "),
                   tally.seconds, repeat > 1 ? " (the mean of the repeats)" : "", each * 1e6,
                   tally.uncounted > 0
                       ? "it counts no guesses, but --engine bitmask makes the same search and does"
                       : counted(tally.effort.guesses, "guess", "guesses") + ", " +
                             counted(tally.effort.backtracks, "backtrack", "backtracks"));
}

}  // namespace

Delivery::Delivery(const Options& options, std::vector<std::string> inputs)
    : options_(options), inputs_(std::move(inputs)), output_(options.outputPath) {
  progress_.emplace(!options.quiet && !isBeingTyped(inputs_));
}

void Delivery::deliver(const Reply& reply) {
  if (exitCode_ == ExitCode::kInterrupted) return;  // later records would leave a gap
  {
    std::unique_lock<std::mutex> hidden;
    if (outputIsTerminal_ || !reply.messages.empty()) hidden = progress_->hide();
    if (reply.records > 0 && reply.format) format_ = reply.format;
    if (format_ && format_->bind) {
      unbound_ += reply.text;
    } else {
      if (reply.records > 0 && reply.format) {
        output_.write(records_ == 0 ? format_->header : format_->separator);
      }
      output_.write(reply.text);
    }
    std::fputs(reply.messages.c_str(), stderr);
  }
  records_ += reply.records;
  lostInput_ |= reply.lostInput;
  exitCode_ = std::max(exitCode_, reply.exitCode);
  tally_.add(reply.tally);
  progress_->update(records_, reply.shareDone);
}

ExitCode Delivery::finish() {
  progress_.reset();
  if (format_) output_.write(format_->bind ? format_->bind(unbound_) : format_->footer);
  printNotices();
  const std::string reason = reasonToKeepOldOutput();
  if (reason.empty()) {
    output_.commit();
  } else if (output_.hasDraft()) {
    printMessage(formatted("{} was not written: {}", options_.outputPath, reason));
  }
  return exitCode_;
}

std::string Delivery::reasonToKeepOldOutput() const {
  if (interrupted()) return "the run was interrupted";
  if (exitCode_ == ExitCode::kAnswered) return "";
  if (records_ == 0) return "there are no answers";
  if (std::ranges::any_of(inputs_, [&](const auto& path) { return output_.wouldReplace(path); })) {
    return "it is also an input, and the puzzles that failed would be lost";
  }
  if (lostInput_ && output_.wouldReplace(options_.outputPath)) {
    return "an input could not be read, so the answers are not whole";
  }
  return "";
}

void Delivery::printNotices() const {
  if (tally_.multiple > 0 && !options_.quiet) {
    const uint64_t more = tally_.multiple - 1;
    printMessage(
        formatted("{}: {} several solutions; the first in order is shown", tally_.firstMultiple,
                  more == 0 ? "the puzzle has" : formatted("this puzzle and {} more have", more)));
  }
  if (tally_.searches > 0 && !options_.wantsJson()) {
    printMessage(describeCost(tally_, options_.repeat));
  }
}

}  // namespace sudoku
