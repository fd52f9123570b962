#include "io/read/variants/notations.h"

#include <map>

#include "io/read/label.h"

namespace sudoku {

std::optional<Record> readNotation(std::string_view line, Place place, const ReadOptions& options) {
  if (line.empty() || !options.symbols.empty()) return std::nullopt;
  if (line.starts_with(':')) return readHodokuLine(line, place);
  // A name may stand before it, and a remark after.
  const std::vector<std::string_view> words = splitWords(line, " \t\"");
  for (size_t at = 0; at < std::min<size_t>(words.size(), 3); ++at) {
    for (const auto read : {readNumberedKiller, readTathamId, readArrowKiller}) {
      std::optional<Record> record = read(words[at], place);
      if (!record) continue;
      record->label = findLabel(line.substr(words[at].end() - line.begin()));
      return record;
    }
  }
  return std::nullopt;
}

Record emptyRecord(Shape shape, Place place) {
  Record record;
  record.puzzle.givens = Grid(shape);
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
