#include "io/settle.h"

#include "base/formatted.h"

namespace sudoku {
namespace {

// `status` is that of the puzzle without the hint's rule. One that the limits left unsettled is
// more likely the variant that it claims to be, so it is treated like one with several solutions.
void weigh(const Claim& hint, Status status, Record& record) {
  if (status == Status::kUnique || record.failure) return;
  if (!hint.rules.empty()) return record.addRules(Variant::named(hint.rules));
  const char* finding = status == Status::kMultiple ? "several solutions"
                        : status == Status::kNone   ? "no solution"
                                                    : "not been proved unique within the limits";
  record.failure = status == Status::kUnknown ? status : Status::kInvalid;
  record.fault = formatted(
      "this is labelled as {}, and without those rules it has {}; remove the label to solve it so",
      hint.name, finding);
  if (hint.isNotice) record.fault = formatted("{}, and without them it has {}", hint.name, finding);
}

}  // namespace

void settleRules(std::span<Record> records, const Variant& asked, const Limits& limits) {
  std::vector<Record*> hinted;
  std::vector<Puzzle> puzzles;

  for (Record& record : records) {
    record.addRules(asked);
    if (record.failure || !record.hasHints()) continue;
    hinted.push_back(&record);
    puzzles.push_back(record.puzzle);
  }
  if (hinted.empty()) return;
  const std::vector<Outcome> outcomes = Solver(nullptr, limits).run(puzzles, Goal::count(2));
  for (size_t i = 0; i < hinted.size(); ++i) {
    for (const Claim& hint : hinted[i]->notes->hints) weigh(hint, outcomes[i].status(), *hinted[i]);
  }
}

}  // namespace sudoku
