#include "rules/rule.h"

namespace sudoku {
namespace {

constexpr std::string_view kPhrases = "greater-than futoshiki comparison inequality inequalities";

// Two minimum cells side by side are not compared, and no more are two maximum cells.
bool isItsLike(const Statement& it, int cell) {
  return std::ranges::any_of(it.variant.clues, [&](const Clue& clue) {
    return clue.rule == it.clue.rule && std::ranges::count(clue.cells, cell) > 0;
  });
}

// Each of its cells with each neighbour that it is compared to.
std::vector<std::pair<int, int>> comparisonsOf(const Statement& it) {
  std::vector<std::pair<int, int>> pairs;
  for (auto [one, other] : it.neighbours()) {
    if (std::ranges::count(it.cells, other) > 0) std::swap(one, other);
    if (std::ranges::count(it.cells, one) > 0 && !isItsLike(it, other))
      pairs.emplace_back(one, other);
  }
  return pairs;
}

template <class Order>
void expandExtreme(const Statement& it, Constraints& out) {
  for (const auto& [own, other] : comparisonsOf(it)) out.emplace_back(it.pair(own, other, Order()));
}

template <class Order>
bool keepsExtreme(const Statement& it, const Grid& answer) {
  const auto holds = [&](int own, int other) {
    return std::ranges::count(it.cells, own) == 0 || Order()(answer[own], answer[other]) ||
           isItsLike(it, other);
  };
  return it.forAllApart(0, 1,
                        [&](int one, int other) { return holds(one, other) && holds(other, one); });
}

template <class Order>
void drawExtreme(const Statement& it, Canvas& canvas) {
  for (const Point centre : canvas.centresOf(it.cells)) canvas.shade(centre, 1, "#ddd");
  for (const auto& [own, other] : comparisonsOf(it))
    canvas.chevron(canvas.centreOf(own).towards(canvas.centreOf(other), 0.4),
                   canvas.centreOf(Order()(0, 1) ? own : other));
}

}  // namespace

extern constinit const Rule kGreater = {
    .name = "greater",
    .aliases = "greaterthan",
    .example = "greater r1c1 r1c2",
    .cellCount = {2, 2},
    .phrases = kPhrases,
    .iss = "GreaterThan",
    .title = "Greater-than Sudoku",
    .words = "A sign between two cells points to the lower digit.",
    .part = "sign at",
    .fault = faultUnlessNeighbours,
    .expand =
        [](const Statement& it, Constraints& out) {
          out.emplace_back(it.pair(it.cells[0], it.cells[1], std::greater()));
        },
    .keeps = [](const Statement& it,
                const Grid& answer) { return answer[it.cells[0]] > answer[it.cells[1]]; },
    .draw =
        [](const Statement& it, Canvas& canvas) {
          canvas.chevron(canvas.middleOf(it.cells), canvas.centreOf(it.cells[1]));
        }};

extern constinit const Rule kMinimum = {
    .name = "minimum",
    .aliases = "min",
    .example = "minimum r1c1",
    .cellCount = {1, 4 * Rule::kMany},
    .phrases = kPhrases,
    .fpuzzles = "minimum",
    .title = "Greater-than Sudoku",
    .words = "A shaded cell is lower than the neighbours whose signs point into it.",
    .part = "minimum cell",
    .expand = expandExtreme<std::less<>>,
    .keeps = keepsExtreme<std::less<>>,
    .draw = drawExtreme<std::less<>>};

extern constinit const Rule kMaximum = {
    .name = "maximum",
    .aliases = "max",
    .example = "maximum r1c1",
    .cellCount = {1, 4 * Rule::kMany},
    .phrases = kPhrases,
    .fpuzzles = "maximum",
    .title = "Greater-than Sudoku",
    .words = "A shaded cell is higher than the neighbours that its signs point to.",
    .part = "maximum cell",
    .expand = expandExtreme<std::greater<>>,
    .keeps = keepsExtreme<std::greater<>>,
    .draw = drawExtreme<std::greater<>>};

}  // namespace sudoku
