#include "generate/thinning.h"

namespace sudoku {

using namespace logic;

Thinning::Thinning(const Grid& solution, std::span<const Orbit> orbits, Random& random)
    : puzzle_(solution), orbits_(orbits) {
  random.permute(std::span(order_.data(), orbits.size()));
  for (int cell = 0; cell < kCells; ++cell) {
    const int digit = solution[cell] - 1;
    solution_[cell] = digit;
    givens_[digit] |= cellBit(cell);
    for (const int unit : kGeometry.unitsOf[cell]) cellOf_[unit][digit] = cell;
  }
}

bool Thinning::advance() {
  while (next_ < orbits_.size()) {
    bool allForced = true;
    for (const int cell : current()) {
      toggle(cell);
      allForced = allForced && isForced(cell);
    }
    const auto canChange = [&](int cell) { return canSwapDigits(cell) || canSwapLines(cell); };
    if (!allForced && std::ranges::none_of(current(), canChange)) return true;
    hear(allForced);
  }
  return false;
}

void Thinning::hear(bool isUnique) {
  if (!isUnique) {
    for (const int cell : current()) toggle(cell);
  }
  ++next_;
}

// Blanks a given, or puts it back.
void Thinning::toggle(int cell) {
  const int digit = solution_[cell];
  puzzle_[cell] ^= digit + 1;
  blanks_ ^= cellBit(cell);
  givens_[digit] ^= cellBit(cell);
  for (const int unit : kGeometry.unitsOf[cell]) missing_[unit] ^= bit(digit);
}

Mask Thinning::candidates(int cell) const {
  const auto [row, column, box] = kGeometry.unitsOf[cell];
  return missing_[row] & missing_[column] & missing_[box];
}

// Whether the blank is a naked or a hidden single, so that blanking it lost nothing.
bool Thinning::isForced(int cell) const {
  if (isSingle(candidates(cell))) return true;
  CellSet rivals = blanks_ & ~cellBit(cell);
  for (const int given : Members(givens_[solution_[cell]])) rivals &= ~kGeometry.peers[given];
  return std::ranges::any_of(kGeometry.unitsOf[cell],
                             [&](int unit) { return (rivals & kGeometry.cellsIn[unit]) == 0; });
}

// Whether the cell's digit and another can change places among blanks, for a second solution.
bool Thinning::canSwapDigits(int cell) const {
  const int digit = solution_[cell];
  for (const int other : Members(candidates(cell) & ~bit(digit))) {
    CellSet swapped = 0;
    CellSet waiting = cellBit(cell);
    while (waiting != 0 && liesWithin(waiting, blanks_)) {
      const int at = lowest(waiting);
      swapped |= cellBit(at);
      for (const int unit : kGeometry.unitsOf[at]) {
        waiting |= cellBit(cellOf_[unit][solution_[at] ^ digit ^ other]);
      }
      waiting &= ~swapped;
    }
    if (waiting == 0) return true;
  }
  return false;
}

// The same for blanks of the cell's line and of another line through the same boxes.
bool Thinning::canSwapLines(int cell) const {
  for (int kind = 0; kind < 2; ++kind) {
    const int line = kGeometry.unitsOf[cell][kind];
    for (const int distance : {1, 2}) {
      const int partner = line / 3 * 3 + (line + distance) % 3;
      for (int at = cell; isBlank(at);) {
        const int across = kGeometry.cellAt[partner][kGeometry.spotsOf[at][kind]];
        if (!isBlank(across)) break;
        at = cellOf_[line][solution_[across]];
        if (at == cell) return true;
      }
    }
  }
  return false;
}

}  // namespace sudoku
