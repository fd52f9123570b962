#include "io/read/notations.h"

#include <algorithm>
#include <array>

#include "io/read/one_line.h"

namespace sudoku {
namespace {

// Such as 3x3:a3b8_5c, 9j:f6a5e and 3x3x#12345.
bool isTathamId(std::string_view line) {
  const size_t colon = line.find_first_of(":#");
  if (colon > 12 || !isDigit(line[0])) return false;
  const std::string_view kind = line.substr(0, colon);
  const std::string_view cells = line.substr(colon + 1, line.find_first_of(" \t") - colon - 1);
  const auto isRun = [](char sign) { return isLower(sign) && sign != 'x'; };
  return kind.find_first_of("xj") != std::string_view::npos &&
         consistsOf(kind, "0123456789abdeijkmrtux") && std::ranges::any_of(cells, isDigit) &&
         (line[colon] == '#' ? cells.size() > 4
                             : std::ranges::any_of(cells, isRun) && !contains(cells, '.'));
}

// :technique:digits:CELLS:DELETED:..., with a + before each digit that was placed.
std::optional<Record> readHodoku(std::string_view line, Place place, const ReadOptions& options) {
  if (!line.starts_with(':')) return std::nullopt;
  std::vector<std::string> fields = splitFields(line, ':');
  if (fields.size() < 5 || fields[3].size() < 40) return std::nullopt;
  std::erase(fields[3], '+');
  Record record = readPuzzleField(fields[3], place, options);
  if (!fields[4].empty()) record.label = "a puzzle with pencil marks";
  return record;
}

}  // namespace

std::optional<Record> readNotation(std::string_view line, Place place, const ReadOptions& options) {
  if (!options.symbols.empty()) return std::nullopt;
  if (line.size() > 40 && contains(line.substr(0, 12), ":k:")) {
    return refusal(place, "this is a Killer Sudoku in the 3x3::k: notation, which is not read");
  }
  if (isTathamId(line))
    return refusal(place, "this is a game ID of Tatham's Solo, which is not read");
  const auto isArrow = [](char sign) { return sign == '<' || sign == '>' || sign == '^'; };
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  if (word.size() == kClassic.cellCount() && std::ranges::count_if(word, isArrow) > 15 &&
      std::ranges::any_of(word, isLetter)) {
    return refusal(place, "this is a Killer Sudoku written with arrows, which is not read");
  }
  return readHodoku(line, place, options);
}

// Signs come again and again in a row, as digits never do, and none is as common as a blank.
bool isRegions(std::string_view word) {
  const size_t size = word.size() < 36 ? 0 : sideOf(word.size(), {});
  std::array<size_t, 256> counts = {};
  size_t repeats = 0;
  for (size_t at = 0; at < size * size; ++at) {
    if (++counts[static_cast<uint8_t>(word[at])] > size + size / 2) return false;
    repeats += contains(word.substr(at - at % size, at % size), word[at]) ? 1 : 0;
  }
  return size > 0 && 4 * repeats >= word.size();
}

Record refuseRegions(Place place) {
  return refusal(place, "this has the regions of a Jigsaw Sudoku, which are not read");
}

}  // namespace sudoku
