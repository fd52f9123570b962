#include "io/record.h"

namespace sudoku {

void Record::addRules(NamedRules rules) {
  if (failure || rules == 0) return;
  Variant variant = puzzle.rules()->variant();
  variant.add(rules);
  fault = faultIn(variant, puzzle.shape());
  if (fault.empty()) {
    puzzle.ownRules = Rules::of(puzzle.shape(), variant);
  } else {
    failure = Status::kInvalid;
  }
}

}  // namespace sudoku
