#include <numeric>
#include <set>

#include "grid/names.h"
#include "rules/rule.h"

namespace sudoku {
namespace {

std::string faultInSum(const Statement& it) {
  const int count = static_cast<int>(it.cells.size());
  const int least = count * (count + 1) / 2;
  const int sum = it.numberOr(least);
  if (count <= it.size && sum >= least && sum <= least + count * (it.size - count)) return "";
  if (it.clue.numbers.empty()) return it.name() + " has more cells than there are digits";
  return formatted("{} has the sum {}, which a cage of size {} cannot make", it.name(), sum, count);
}

void expandCage(const Statement& it, Constraints& out) {
  out.emplace_back(Different{it.clue.cells});
  for (const int sum : it.clue.numbers)
    out.emplace_back(Sum{it.clue.cells, std::vector(it.cells.size(), 1), sum});
}

bool keepsCage(const Statement& it, const Grid& answer) {
  const std::vector<int> digits = it.digitsIn(answer);
  const int sum = std::reduce(digits.begin(), digits.end());
  return sum == it.numberOr(sum) && std::set(digits.begin(), digits.end()).size() == digits.size();
}

void drawCage(const Statement& it, Canvas& canvas) {
  canvas.cage(it.cells, it.clue.numbers.empty() ? "" : std::to_string(it.clue.numbers[0]));
}

}  // namespace

extern constinit const Rule kCage = {
    .name = "cage",
    .aliases = "killer killercage",
    .example = "cage 10 r1c1 r1c2",
    .numberCount = {0, 1},
    .cellCount = {1, Rule::kMany},
    .phrases = "killer",
    .fpuzzles = "killercage",
    .iss = "Cage",
    .title = "Killer Sudoku",
    .words = "The digits in a cage all differ, and add up to its sum if it has one.",
    .part = "cage of",
    .plural = "cages",
    .fault =
        [](const Statement& it) {
          for (const Clue& other : std::span(it.variant.clues.data(), &it.clue)) {
            const auto shared = std::ranges::find_first_of(it.cells, other.cells);
            if (other.rule == &kCage && shared != it.cells.end())
              return "cages overlap in " + cellName(it.shape, *shared);
          }
          return faultInSum(it);
        },
    .expand = expandCage,
    .keeps = keepsCage,
    .draw = drawCage};

// Cages that overlap are mostly a slip, so one that is meant to has a name of its own.
extern constinit const Rule kExtraCage = {.name = "extracage",
                                          .example = "extracage 10 r1c1 r1c2",
                                          .numberCount = {0, 1},
                                          .cellCount = {1, Rule::kMany},
                                          .phrases = "killer",
                                          .title = "Killer Sudoku",
                                          .words = "Cages may overlap.",
                                          .part = "cage of",
                                          .plural = "cages",
                                          .fault = faultInSum,
                                          .expand = expandCage,
                                          .keeps = keepsCage,
                                          .draw = drawCage};

}  // namespace sudoku
