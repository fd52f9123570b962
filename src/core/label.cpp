#include "core/label.h"

#include "base/formatted.h"

namespace sudoku {
namespace {

void addNamedRules(const Variant& more, Record& record) {
  Variant variant = record.puzzle.rules()->variant();
  for (const NamedRule& rule : kNamedRules) variant.*rule.isOn |= more.*rule.isOn;
  record.setRules(variant);
}

// What the label says and the puzzle does not have.
Label unmetLabel(const Record& record) {
  const std::shared_ptr<const Rules> rules = record.puzzle.rules();
  const Variant& variant = rules->variant();
  Label label = record.label;
  label.diagonals &= !variant.hasDiagonals;
  label.windows &= !variant.hasWindows;
  if ((label.other == Label::kKiller && !variant.cages.empty()) ||
      (label.other == Label::kJigsaw && !variant.regions.empty())) {
    label.other = {};
  }
  return label;
}

void weigh(Record& record, Status status) {
  if (status == Status::kUnique) return;
  const Label label = unmetLabel(record);
  // A plain puzzle that was not settled within the limits is rather the variant that it claims.
  if (label.other.empty()) return addNamedRules({label.diagonals, label.windows}, record);
  record.failure = status == Status::kUnknown ? status : Status::kInvalid;
  record.fault = formatted(
      "this is labelled as {}, and without those rules it has {}; remove the label to solve it so",
      label.other,
      status == Status::kMultiple ? "several solutions"
      : status == Status::kNone   ? "no solution"
                                  : "not been proved unique within the limits");
}

}  // namespace

void settleRules(std::span<Record> records, const Variant& asked, const Limits& limits) {
  std::vector<Record*> labelled;
  std::vector<Puzzle> puzzles;
  for (Record& record : records) {
    if (!record.failure && !record.statesRules && !asked.isClassic()) addNamedRules(asked, record);
    if (record.failure || record.label.empty() || unmetLabel(record).empty()) continue;
    labelled.push_back(&record);
    puzzles.push_back(record.puzzle);
  }
  if (labelled.empty()) return;
  const std::vector<Outcome> outcomes = Solver(nullptr, limits).run(puzzles, Goal::count(2));
  for (size_t i = 0; i < labelled.size(); ++i) weigh(*labelled[i], outcomes[i].status());
}

}  // namespace sudoku
