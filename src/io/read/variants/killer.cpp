#include <charconv>

#include "base/formatted.h"
#include "grid/names.h"
#include "io/read/variants/notations.h"

namespace sudoku {
namespace {

constexpr int kKillerCells = kClassic.cellCount();
constexpr std::string_view kSums = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

// In the order of a cell's neighbours, row by row; the cell itself is in the middle.
constexpr std::string_view kArrows = "`^'< >,v.";

// The cell that holds the sum, or -1 if the arrows lead off the grid or in a circle.
int anchorOf(std::string_view signs, int cell) {
  for (int steps = 0; steps < kKillerCells; ++steps) {
    if (contains(kSums, signs[cell])) return cell;
    const int arrow = static_cast<int>(kArrows.find(signs[cell]));
    const int row = kClassic.rowOf(cell) + arrow / 3 - 1;
    const int column = kClassic.columnOf(cell) + arrow % 3 - 1;
    if (std::min(row, column) < 0 || std::max(row, column) >= kClassic.size()) break;
    cell = kClassic.cellAt(row, column);
  }
  return -1;
}

// The end of a numbered killer whose line a mail or forum has wrapped, such as 6150:6401:770:...
bool isRestOfNumberedKiller(std::string_view word) {
  if (!consistsOf(word, "0123456789:")) return false;
  const std::vector<std::string_view> numbers = splitWords(word, ":");
  const auto hasSum = [](std::string_view number) {
    return number.size() == 4 && number[0] != '0';
  };
  return numbers.size() > 4 && 2 * std::ranges::count_if(numbers, hasSum) > std::ssize(numbers);
}

Record killerOf(std::span<const int> areas, std::span<const int> sums, Variant variant, Place place,
                const ReadOptions& options) {
  const std::string fault = addCages(areas, sums, kClassic, variant);
  Record record = fault.empty() ? emptyRecord(kClassic, place, options) : refusal(place, fault);
  record.setRules(variant);
  return record;
}

}  // namespace

std::string addCages(std::span<const int> areas, std::span<const int> sums, Shape shape,
                     Variant& variant) {
  for (std::vector<int>& cells : cellsByNumber(areas)) {
    Cage cage = {0, std::move(cells)};
    for (const int cell : cage.cells) {
      if (sums[cell] != 0 && cage.sum != 0 && sums[cell] != cage.sum) {
        return formatted("the cage of {} has two sums", cellName(shape, cell));
      }
      cage.sum = std::max(cage.sum, sums[cell]);
    }
    if (cage.sum > 0) {
      variant.cages.push_back(std::move(cage));
    } else if (cage.cells.size() > 1) {
      return formatted("the cage of {} has no sum", cellName(shape, cage.cells[0]));
    }
  }
  return "";
}

// A number is 256 times the sum, plus the cage's own number. A sum of 0 means no cage.
std::optional<Record> readNumberedKiller(std::string_view word, Place place,
                                         const ReadOptions& options) {
  if (isRestOfNumberedKiller(word)) {
    return refusal(
        place, "this looks like the rest of a killer; keep 3x3::k: and its numbers on one line");
  }
  const size_t mark = word.substr(0, 12).find(":k:");
  if (mark == std::string_view::npos || !isDigit(word[0]) || mark + 3 == word.size())
    return std::nullopt;
  const bool hasDiagonals = word.starts_with("3x3:d:k:");
  if (!hasDiagonals && !word.starts_with("3x3::k:")) {
    return refusal(place, "of this notation for killers, only 3x3::k: and 3x3:d:k: are read");
  }
  std::vector<int> areas;
  std::vector<int> sums;
  for (const std::string_view field : splitWords(word.substr(mark + 3), ":")) {
    uint16_t number = 0;
    const auto [end, error] = std::from_chars(field.begin(), field.end(), number);
    if (end != field.end() || error != std::errc()) {
      return refusal(place, formatted("{} is not the number of a cage", excerpt(field)));
    }
    sums.push_back(number / 256);
    areas.push_back(number < 256 ? -1 : number % 256);
  }
  if (sums.size() != kKillerCells) {
    return refusal(place, formatted("this killer has {} cells, not {}", sums.size(), kKillerCells));
  }
  // What is left of a number that was cut short would take its cell out of its cage.
  if (!word.ends_with(':') && sums.back() == 0 && !word.ends_with(":0")) {
    return refusal(place, "this killer's last number is cut short");
  }
  Record record = killerOf(areas, sums, {.hasDiagonals = hasDiagonals}, place, options);
  record.statesRules = true;
  return record;
}

std::optional<Record> readArrowKiller(std::string_view span, Place place,
                                      const ReadOptions& options) {
  std::string word(span);
  std::erase(word, ' ');
  // The other arrows are also digits or blanks of plain puzzles.
  const auto isSurelyArrow = [](char sign) { return contains("<>^`", sign); };
  const auto arrows = std::ranges::count_if(word, isSurelyArrow);
  const bool isWhole = word.size() >= 60 && word.size() <= 100 && arrows >= 12 && word == span;
  // A title may have arrows round it, but not these signs alone, with arrows across and up.
  const bool isPiece = word.size() >= kClassic.size() && arrows >= 3 && contains(word, '^') &&
                       word.find_first_of("<>") < word.size() &&
                       consistsOf(word, std::string(kSums).append(kArrows));
  if ((!isWhole && !isPiece) || std::ranges::none_of(word, isLetter)) return std::nullopt;
  if (word.size() != kKillerCells) {
    return refusal(place, formatted("this killer has {} cells, not {}; its arrows go on one line",
                                    word.size(), kKillerCells));
  }
  if (const size_t at = word.find_first_not_of(std::string(kSums).append(kArrows));
      at < kKillerCells) {
    return refusal(place, formatted("{} is neither a sum nor an arrow", cellName(kClassic, at)));
  }
  std::vector<int> areas(kKillerCells);
  std::vector<int> sums(kKillerCells);
  for (int cell = 0; cell < kKillerCells; ++cell) {
    const int anchor = areas[cell] = anchorOf(word, cell);
    if (anchor < 0) {
      return refusal(place,
                     formatted("the arrows from {} lead to no sum", cellName(kClassic, cell)));
    }
    sums[cell] = static_cast<int>(kSums.find(word[anchor]));
  }
  return killerOf(areas, sums, {}, place, options);
}

}  // namespace sudoku
