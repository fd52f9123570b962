#include "io/read/variants/regions.h"

#include <array>
#include <utility>

#include "io/read/one_line.h"
#include "io/read/variants/notations.h"
#include "io/read/variants/pencil_marks.h"

namespace sudoku {
namespace {

// The number of cells with this cell's sign that hang together with it. Their signs are erased.
int countPiece(std::string& signs, int size, int cell) {
  const char sign = std::exchange(signs[cell], 0);
  int count = 1;
  for (const int next : {cell - size, cell + size, cell % size > 0 ? cell - 1 : -1,
                         (cell + 1) % size > 0 ? cell + 1 : -1}) {
    if (next >= 0 && next < size * size && signs[next] == sign)
      count += countPiece(signs, size, next);
  }
  return count;
}

}  // namespace

// In regions, a cell mostly has the sign of the cell to its left or above it. Digits never do, and
// blanks that do so are more common than any region's sign. Regions that are scattered are still
// told by their signs being equally common and yet repeating within rows.
bool isRegions(std::string_view word) {
  // Dots are the blanks of givens, but a few may be a slip or the end of a sentence.
  if (word.size() < 16 || 20 * std::ranges::count(word, '.') > std::ssize(word) ||
      (contains(word, '.') && marksInLine(cellPerSign(word))))
    return false;
  const size_t width = rootOf(word.size()) > 0 ? rootOf(word.size()) : kClassic.size();
  std::array<size_t, 256> counts = {};
  size_t repeats = 0;
  size_t touching = 0;
  for (size_t at = 0; at < word.size(); ++at) {
    if (++counts[static_cast<uint8_t>(word[at])] > std::max(width + width / 3, word.size() / 4))
      return false;
    repeats += contains(word.substr(at - at % width, at % width), word[at]) ? 1 : 0;
    touching +=
        (at > 0 && word[at - 1] == word[at]) || (at >= width && word[at - width] == word[at]) ? 1
                                                                                              : 0;
  }
  const bool isEven = rootOf(word.size()) > 0 && std::ranges::max(counts) == width;
  return 2 * touching > word.size() || (isEven && 4 * repeats >= word.size());
}

bool isLayout(std::string_view word) {
  if (word.size() < 36 || !isRegions(word)) return false;
  const int size = rootOf(word.size());
  std::string signs(word);
  for (int cell = 0; cell < size * size; ++cell) {
    if (signs[cell] == 0) continue;
    if (std::ranges::count(word, word[cell]) != size || countPiece(signs, size, cell) != size)
      return false;
  }
  const bool areRows = word.find_first_not_of(word[0]) == static_cast<size_t>(size);
  const bool areColumns = word.substr(size) == word.substr(0, word.size() - size);
  return !areRows && !areColumns;
}

std::vector<int> regionsFrom(std::span<const int> numbers) {
  std::vector<int> regions(numbers.size());
  int region = 0;
  for (const std::vector<int>& cells : cellsByNumber(numbers)) {
    for (const int cell : cells) regions[cell] = region;
    ++region;
  }
  return regions;
}

std::vector<int> regionsFrom(std::string_view signs) {
  std::vector<int> numbers;
  if (contains(signs, ',')) {
    for (const std::string_view word : splitWords(signs, ", ")) numbers.push_back(cellOf(word));
  } else {
    for (const uint8_t sign : signs) {
      if (sign > ' ') numbers.push_back(sign);
    }
  }
  return regionsFrom(numbers);
}

std::string signsOf(std::span<const Cell> cells) {
  std::string signs;
  // Numbers above 9 become bytes above ASCII.
  for (const Cell cell : cells) signs += static_cast<char>(cell < kNumber ? cell : 0x80 | cell);
  return signs;
}

Shape jigsawShape(int size) {
  return usualShape(size).value_or(Shape(1, size));
}

ReadOptions forJigsaw(size_t cellCount, ReadOptions options) {
  const int size = rootOf(cellCount);
  if (!options.shape && size > 0) options.shape = jigsawShape(size);
  return options;
}

Record readJigsaw(std::string_view givens, std::string_view regions, Place place,
                  const ReadOptions& options) {
  const std::string blanks(regions.size(), '.');
  Record record =
      readPuzzleField(givens.empty() ? blanks : givens, place,
                      forJigsaw(givens.empty() ? blanks.size() : givens.size(), options));
  record.setRegions(regionsFrom(regions));
  return record;
}

}  // namespace sudoku
