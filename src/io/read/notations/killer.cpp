// Killers on one line: 3x3::k: and a number a cell, or a sum or an arrow a cell.
#include "grid/names.h"
#include "io/read/notations/notations.h"

namespace sudoku {
namespace {

// The sums from 0 to 45, and then the arrows in the order of a cell's neighbours, row by row.
constexpr std::string_view kSigns = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij`^'< >,v.";
constexpr int kFirstArrow = 46;

// The cell that holds the sum, unless the arrows lead off the grid or in a circle.
int anchorOf(std::string_view signs, int start) {
  for (int steps = 0, cell = start; steps < kClassicCells; ++steps) {
    require(contains(kSigns, signs[cell]), "{} is no sum or arrow", cellName(kClassic, cell));
    const int arrow = static_cast<int>(kSigns.find(signs[cell])) - kFirstArrow;
    if (arrow < 0) return cell;
    const int row = kClassic.rowOf(cell) + arrow / 3 - 1;
    const int column = kClassic.columnOf(cell) + arrow % 3 - 1;
    if (std::min(row, column) < 0 || std::max(row, column) >= kClassic.size()) break;
    cell = kClassic.cellAt(row, column);
  }
  throw Refusal{formatted("the arrows from {} lead to no sum", cellName(kClassic, start))};
}

}  // namespace

std::vector<Cage> cagesOf(const Cells& areas, const Cells& sums) {
  const Shape shape(1, rootOf(areas.size()));
  const std::vector<int> numbers = numberRegions(areas);
  std::vector<Cage> cages(std::ranges::max(numbers) + 1);
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    Cage& cage = cages[numbers[cell]];
    const int sum = numberIn(sums[cell]);
    require(sum * cage.sum == 0 || sum == cage.sum, "{} has a second sum", cellName(shape, cell));
    cage.sum = std::max(cage.sum, sum);
    cage.cells.push_back(cell);
  }
  for (const auto& [sum, cells] : cages)
    require(sum > 0 || cells.size() == 1, "the cage of {} has no sum", cellName(shape, cells[0]));
  std::erase_if(cages, [](const Cage& cage) { return cage.sum == 0; });
  return cages;
}

// A number is 256 times the sum, plus the cage's own number. A sum of 0 means no cage.
Entry readNumberedKiller(std::string_view word, const Place& place) {
  require("3x3:d?:k:.*"_re.matches(word), "of such killers, only 3x3::k: and 3x3:d:k: are read");
  Cells areas;
  Cells sums;
  for (const std::string_view field : splitWords(word.substr(word.find('k') + 1), ":")) {
    require(isNumber(field) && field.size() <= 5, "{} is not the number of a cage", excerpt(field));
    const int number = std::stoi(std::string(field));
    areas.push_back(number < 256 ? 256 + sums.size() : number % 256);
    sums.push_back(cellOfNumber(number / 256));
  }
  require(sums.size() == kClassicCells, "this killer has {} cells, not 81", sums.size());
  // What is left of a number that was cut short would take its cell out of its cage.
  require(sums.back() != '0' || ".*:0?"_re.matches(word), "this killer's last number is cut short");
  const Variant rules = {.hasDiagonals = contains(word, 'd'), .cages = cagesOf(areas, sums)};
  return {{Role::kGivens, place, Cells(kClassicCells, '.'), "", kClassic, rules}};
}

Entry readArrowKiller(std::string_view span, const Place& place) {
  const std::string signs = " "_re.replacedIn(span, "");
  require(signs.size() == kClassicCells,
          "this killer has {} cells, not 81; its arrows go on one line", signs.size());
  Cells areas;
  Cells sums;
  for (int cell = 0; cell < kClassicCells; ++cell) areas.push_back(anchorOf(signs, cell));
  for (const Cell anchor : areas) sums.push_back(cellOfNumber(kSigns.find(signs[anchor])));
  return {{Role::kGivens, place, Cells(81, '.'), "", kClassic, {.cages = cagesOf(areas, sums)}}};
}

}  // namespace sudoku
