#include "io/record.h"

namespace sudoku {

void Record::addRules(const Variant& more) {
  if (failure || more.clues.empty()) return;
  Variant variant = puzzle.rules()->variant();
  variant.add(more);
  fault = faultIn(variant, puzzle.shape());
  if (fault.empty()) {
    puzzle.ownRules = Rules::of(puzzle.shape(), variant);
  } else {
    failure = Status::kInvalid;
  }
}

}  // namespace sudoku
