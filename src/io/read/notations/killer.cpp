// Killers on one line: 3x3::k: and a number a cell, or a sum or an arrow a cell.
#include <charconv>

#include "grid/names.h"
#include "io/read/notations/notations.h"
#include "io/read/regions.h"

namespace sudoku {
namespace {

constexpr int kKillerCells = kClassic.cellCount();

// The sums from 0 to 45, and then the arrows in the order of a cell's neighbours, row by row.
constexpr std::string_view kSigns = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij`^'< >,v.";
constexpr size_t kFirstArrow = 46;

// The cell that holds the sum, or -1 if the arrows lead off the grid or in a circle.
int anchorOf(std::string_view signs, int cell) {
  for (int steps = 0; steps < kKillerCells; ++steps) {
    if (kSigns.find(signs[cell]) < kFirstArrow) return cell;
    const int arrow = static_cast<int>(kSigns.find(signs[cell]) - kFirstArrow);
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
  const auto hasSum = [](auto number) { return number.size() == 4 && number[0] != '0'; };
  return numbers.size() > 4 && 2 * std::ranges::count_if(numbers, hasSum) > std::ssize(numbers);
}

// The other arrows are also digits or blanks of plain puzzles.
bool isSurelyArrow(char sign) {
  return contains("<>^`", sign);
}

Entry killerOf(const Cells& areas, std::span<const int> sums, bool hasDiagonals,
               const Place& place) {
  const Variant rules = {.hasDiagonals = hasDiagonals, .cages = cagesOf(areas, sums)};
  Entry entry = {emptyGivens(kClassic.size(), place),
                 {.role = Role::kRules, .place = place, .rules = rules}};
  entry[0].boxes = kClassic;
  return entry;
}

}  // namespace

std::vector<Cage> cagesOf(const Cells& areas, std::span<const int> sums) {
  const Shape shape(1, rootOf(areas.size()));
  const std::vector<int> numbers = numberRegions(areas);
  std::vector<Cage> cages(std::ranges::max(numbers) + 1);
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    Cage& cage = cages[numbers[cell]];
    require(sums[cell] == 0 || cage.sum == 0 || sums[cell] == cage.sum,
            "the cage of {} has two sums", cellName(shape, cell));
    cage.sum = std::max(cage.sum, sums[cell]);
    cage.cells.push_back(cell);
  }
  for (const auto& [sum, cells] : cages)
    require(sum > 0 || cells.size() == 1, "the cage of {} has no sum", cellName(shape, cells[0]));
  std::erase_if(cages, [](const Cage& cage) { return cage.sum == 0; });
  return cages;
}

std::string_view findNumberedKiller(std::string_view line) {
  if (!contains(line, ':')) return {};
  for (const std::string_view word : splitWords(line, " \t\"'`,.;|*=!?()[]{}<>")) {
    const size_t mark = word.substr(0, 12).find(":k:");
    if ((mark < word.size() && isDigit(word[0]) && mark + 3 < word.size()) ||
        isRestOfNumberedKiller(word))
      return word;
  }
  return {};
}

// A number is 256 times the sum, plus the cage's own number. A sum of 0 means no cage.
Entry readNumberedKiller(std::string_view word, const Place& place) {
  require(contains(word, 'k'),
          "this looks like the rest of a killer; keep 3x3::k: and its numbers on one line");
  const bool hasDiagonals = word.starts_with("3x3:d:k:");
  require(hasDiagonals || word.starts_with("3x3::k:"),
          "of this notation for killers, only 3x3::k: and 3x3:d:k: are read");
  Cells areas;
  std::vector<int> sums;
  for (const std::string_view field : splitWords(word.substr(word.find('k') + 1), ":")) {
    uint16_t number = 0;
    const auto [end, error] = std::from_chars(field.begin(), field.end(), number);
    require(end == field.end() && error == std::errc(), "{} is not the number of a cage",
            excerpt(field));
    areas.push_back(number < 256 ? 256 + sums.size() : number % 256);
    sums.push_back(number / 256);
  }
  require(sums.size() == kKillerCells, "this killer has {} cells, not {}", sums.size(),
          kKillerCells);
  // What is left of a number that was cut short would take its cell out of its cage.
  require(word.ends_with(':') || sums.back() != 0 || word.ends_with(":0"),
          "this killer's last number is cut short");
  return killerOf(areas, sums, hasDiagonals, place);
}

// It may be a word, a field, or all from the first word with an arrow to the last, since a forum
// puts spaces into a long word. One with 81 signs is preferred.
std::string_view findArrowKiller(std::string_view line) {
  if (line.find_first_of("<>^") == std::string_view::npos) return {};
  std::vector<std::string_view> spans = splitWords(line, " \t\"*()[]{}|");
  std::erase_if(spans, [](auto word) { return std::ranges::none_of(word, isSurelyArrow); });
  spans.emplace_back(spans.front().begin(), spans.back().end());
  append(spans, splitWords(line, " \t\",;"));
  std::string_view damaged;
  for (const std::string_view span : spans) {
    const size_t length = span.size() - std::ranges::count(span, ' ');
    const ptrdiff_t arrows = std::ranges::count_if(span, isSurelyArrow);
    const bool isWhole = length >= 60 && length <= 100 && arrows >= 12 && length == span.size();
    // A title may have arrows round it, but not these signs alone, with arrows across and up.
    const bool isPart = length >= 9 && arrows >= 3 && contains(span, '^') &&
                        span.find_first_of("<>") < span.size() && consistsOf(span, kSigns);
    if ((!isWhole && !isPart) || std::ranges::none_of(span, isLetter)) continue;
    if (length == kKillerCells) return span;
    if (damaged.empty()) damaged = span;
  }
  return damaged;
}

Entry readArrowKiller(std::string_view span, const Place& place) {
  std::string signs(span);
  std::erase(signs, ' ');
  require(signs.size() == kKillerCells,
          "this killer has {} cells, not {}; its arrows go on one line", signs.size(),
          kKillerCells);
  const int stray = static_cast<int>(std::min(signs.find_first_not_of(kSigns), signs.size()));
  require(stray == kKillerCells, "{} is neither a sum nor an arrow", cellName(kClassic, stray));
  Cells areas;
  std::vector<int> sums;
  for (int cell = 0; cell < kKillerCells; ++cell) {
    const int anchor = anchorOf(signs, cell);
    require(anchor >= 0, "the arrows from {} lead to no sum", cellName(kClassic, cell));
    areas.push_back(anchor);
    sums.push_back(static_cast<int>(kSigns.find(signs[anchor])));
  }
  return killerOf(areas, sums, false, place);
}

}  // namespace sudoku
