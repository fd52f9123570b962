#include "core/label.h"

#include "base/formatted.h"

namespace sudoku {
namespace {

// What the label says and the puzzle does not have.
Label unmetLabel(const Record& record) {
  const std::shared_ptr<const Rules> rules = record.puzzle.rules();
  const Variant& variant = rules->variant();
  Label label = record.label;
  label.rules &= ~variant.namedRules();
  if ((label.other == Label::kKiller && !variant.cages.empty()) ||
      (label.other == Label::kJigsaw && !variant.regions.empty())) {
    label.other = {};
  }
  return label;
}

// `status` is that of the puzzle without the label's rules. One that the limits left unsettled is
// more likely the variant that it claims to be, so it is treated like one with several solutions.
void weigh(Record& record, Status status) {
  if (status == Status::kUnique) return;
  const Label label = unmetLabel(record);
  if (label.other.empty()) return record.addRules(label.rules);
  const char* finding = status == Status::kMultiple ? "several solutions"
                        : status == Status::kNone   ? "no solution"
                                                    : "not been proved unique within the limits";
  record.failure = status == Status::kUnknown ? status : Status::kInvalid;
  record.fault = label.other == Label::kUnreadRules
                     ? formatted("this has {}, and without them it has {}", label.other, finding)
                     : formatted(
                           "this is labelled as {}, and without those rules it has {}; remove the "
                           "label to solve it so",
                           label.other, finding);
}

}  // namespace

void settleRules(std::span<Record> records, const Variant& asked, const Limits& limits) {
  std::vector<Record*> labelled;
  std::vector<Puzzle> puzzles;
  const NamedRules askedRules = asked.namedRules();
  for (Record& record : records) {
    if (!record.statesRules) record.addRules(askedRules);
    if (record.failure || record.label.empty() || unmetLabel(record).empty()) continue;
    labelled.push_back(&record);
    puzzles.push_back(record.puzzle);
  }
  if (labelled.empty()) return;
  const std::vector<Outcome> outcomes = Solver(nullptr, limits).run(puzzles, Goal::count(2));
  for (size_t i = 0; i < labelled.size(); ++i) weigh(*labelled[i], outcomes[i].status());
}

}  // namespace sudoku
