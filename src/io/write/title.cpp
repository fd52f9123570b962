#include "base/formatted.h"
#include "io/write/writers.h"

namespace sudoku {

std::string titleOf(const Puzzle& puzzle, bool showsBoxes) {
  const Shape shape = puzzle.shape();
  const std::shared_ptr<const Rules> rules = puzzle.rules();
  const Variant& variant = rules->variant();
  std::string title = titleOf(variant);
  const auto add = [&](std::string_view name) { title.append(title.empty() ? "" : ", ") += name; };
  if (!variant.regions.empty()) add("Jigsaw Sudoku");

  // A size that has no usual boxes is refused on reading, and needs no title for that.
  if (!showsBoxes && variant.regions.empty() && usualShape(shape.size()).value_or(shape) != shape)
    add(formatted("Boxes {} high and {} wide", shape.boxRows(), shape.boxColumns()));
  return title;
}

std::string titleForCsv(const Answer& answer) {
  if (!answer.puzzle || (answer.puzzle->isClassic9x9() && !answer.puzzle->marks)) return {};
  const std::string title = titleOf(*answer.puzzle);
  return answer.puzzle->marks ? title + (title.empty() ? "" : ", ") + "Pencil marks" : title;
}

}  // namespace sudoku
