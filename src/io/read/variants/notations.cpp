#include "io/read/variants/notations.h"

#include <map>

#include "base/formatted.h"
#include "io/read/label.h"
#include "io/read/variants/pencil_marks.h"
#include "io/read/variants/regions.h"

namespace sudoku {
namespace {

constexpr size_t kLongerThanARemark = 40;

// A name may stand before it, and remarks or its solution after.
std::optional<Record> readAmong(std::span<const std::string_view> words, Place place,
                                const ReadOptions& options) {
  for (size_t at = 0; at < std::min<size_t>(words.size(), 3); ++at) {
    std::string_view word = words[at];
    if (contains(word, "://")) word.remove_prefix(word.find('#') + 1);
    std::optional<Record> record;
    for (const auto read : {readNumberedKiller, readTathamId, readArrowKiller}) {
      if (!record && !word.empty()) record = read(word, place, options);
    }
    if (!record) continue;
    for (const std::string_view& other : words) {
      if (&other == &words[at] || record->failure || addRulesIn(other, *record)) continue;
      record->label.add(findLabel(other));
      if (other.size() > kLongerThanARemark && !consistsOf(other, "123456789") &&
          !contains(other, "://")) {
        return refusal(place,
                       "a second puzzle, or givens, stand beside this one; give each puzzle its "
                       "own line, or use JSON");
      }
    }
    return record;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Record> readNotation(std::string_view line, Place place, const ReadOptions& options) {
  if (line.empty() || !options.symbols.empty()) return std::nullopt;
  if (line.starts_with(':')) return readHodokuLine(line, place, options);
  std::optional<Record> record = readAmong(splitWords(line, " \t\""), place, options);
  // Commas are part of some notations, so they part fields only if that helps.
  if (record && record->failure) {
    std::optional<Record> field = readAmong(splitWords(line, " \t\",;"), place, options);
    if (field && !field->failure) return field;
  }
  return record;
}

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
