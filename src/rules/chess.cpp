#include "rules/rule.h"

namespace sudoku {
namespace {

template <int kShort, int kLong>
void expandMove(const Statement& it, Constraints& out) {
  for (const auto& [one, other] : it.cellsApart(kShort, kLong))
    out.emplace_back(Different{{one, other}});
  if (kShort == kLong) return;
  for (const auto& [one, other] : it.cellsApart(kLong, kShort))
    out.emplace_back(Different{{one, other}});
}

template <int kShort, int kLong>
bool keepsMove(const Statement& it, const Grid& answer) {
  return it.forAllApart(kShort, kLong,
                        [&](int one, int other) { return answer[one] != answer[other]; });
}

}  // namespace

extern constinit const Rule kAntiKnight = {
    .name = "antiknight",
    .phrases = "anti-knight knight",
    .fpuzzles = "antiknight",
    .iss = "AntiKnight",
    .title = "Anti-knight Sudoku",
    .words = "Cells a knight's move apart have different digits.",
    .part = "knight's move from",
    .expand = expandMove<1, 2>,
    .keeps = keepsMove<1, 2>};

extern constinit const Rule kAntiKing = {
    .name = "antiking",
    .phrases = "anti-king king king-move",
    .fpuzzles = "antiking",
    .iss = "AntiKing",
    .title = "Anti-king Sudoku",
    .words = "Cells that touch at a corner have different digits.",
    .part = "king's move from",
    .expand = expandMove<1, 1>,
    .keeps = keepsMove<1, 1>};

}  // namespace sudoku
