#include "io/record.h"

#include "base/formatted.h"
#include "grid/names.h"

namespace sudoku {

void Record::setRules(const Variant& variant) {
  if (failure || variant.isClassic()) return;
  fault = faultIn(variant, puzzle.shape());
  if (fault.empty()) {
    puzzle.ownRules = Rules::of(puzzle.shape(), variant);
  } else {
    failure = Status::kInvalid;
  }
}

void Record::addRules(NamedRules rules) {
  if (failure || rules == 0) return;
  Variant variant = puzzle.rules()->variant();
  variant.add(rules);
  setRules(variant);
}

void Record::setRegions(std::vector<int> regions) {
  if (failure) return;
  Variant variant = puzzle.rules()->variant();
  variant.regions = std::move(regions);
  setRules(variant);
}

void Record::setMarks(const Marks& marks) {
  const int bare = static_cast<int>(std::ranges::find(marks, 0) - marks.begin());
  if (failure) return;
  if (puzzle.givens.size() != kClassic.size()) {
    fault = "only a 9x9 can have pencil marks";
  } else if (bare < kClassic.cellCount()) {
    fault = formatted("{} has no candidate", cellName(kClassic, bare));
  } else {
    puzzle.marks = std::make_shared<const Marks>(marks);
    return;
  }
  failure = Status::kInvalid;
}

}  // namespace sudoku
