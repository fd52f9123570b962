#include "io/read/variants/notations.h"

#include <map>

#include "base/formatted.h"
#include "io/read/variants/pencil_marks.h"
#include "io/read/variants/regions.h"

namespace sudoku {

bool addRulesIn(std::string_view word, Record& record) {
  if (word.size() < 16 || record.failure) return false;
  if (const std::optional<Marks> marks = marksInLine(cellPerSign(word))) {
    record.setMarks(*marks);
    return true;
  }
  if (!isRegions(word) ||
      (word.size() <= kLongerThanARemark && std::ssize(word) != record.puzzle.givens.cellCount()))
    return false;
  record.setRegions(regionsFrom(word));
  return true;
}

Record emptyRecord(Shape shape, Place place, const ReadOptions& options) {
  if (options.shape && options.size() != shape.size()) {
    return refusal(place, formatted("this puzzle is {0}x{0}, but --box makes it {1}x{1}",
                                    shape.size(), options.size()));
  }
  Record record;
  record.puzzle.givens = Grid(options.shape.value_or(shape));
  record.layout = Layout::kLine;
  record.line = place.line;
  return record;
}

std::vector<std::vector<int>> cellsByNumber(std::span<const int> numbers) {
  std::map<int, size_t> places;
  std::vector<std::vector<int>> groups;
  for (int cell = 0; cell < std::ssize(numbers); ++cell) {
    if (numbers[cell] < 0) continue;
    const auto [place, isNew] = places.try_emplace(numbers[cell], groups.size());
    if (isNew) groups.emplace_back();
    groups[place->second].push_back(cell);
  }
  return groups;
}

}  // namespace sudoku
