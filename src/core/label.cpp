#include "core/label.h"

#include "base/formatted.h"

namespace sudoku {

void weighLabels(std::span<Record> records, const Limits& limits) {
  std::vector<Record*> labelled;
  std::vector<Puzzle> puzzles;
  for (Record& record : records) {
    if (record.label.empty() || record.failure) continue;
    labelled.push_back(&record);
    puzzles.push_back(record.puzzle);
  }
  if (labelled.empty()) return;
  const std::vector<Outcome> outcomes = Solver(nullptr, limits).run(puzzles, Goal::count(2));
  for (size_t i = 0; i < labelled.size(); ++i) {
    const Status status = outcomes[i].status();
    if (status == Status::kUnique) continue;
    labelled[i]->failure = status == Status::kUnknown ? status : Status::kInvalid;
    labelled[i]->fault = formatted(
        "this is labelled as {}, and as a plain Sudoku it has {}; remove the label to solve it as "
        "one",
        labelled[i]->label,
        status == Status::kMultiple ? "several solutions"
        : status == Status::kNone   ? "no solution"
                                    : "not been proved unique within the limits");
  }
}

}  // namespace sudoku
