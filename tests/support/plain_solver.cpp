#include "support/plain_solver.h"

#include <bit>
#include <random>
#include <vector>

namespace sudoku::test {
namespace {

class PlainSolver {
 public:
  explicit PlainSolver(const Grid& puzzle) : grid_(puzzle.shape()), used_(3 * puzzle.size()) {
    const int size = puzzle.size();
    const int height = puzzle.shape().boxRows();
    const int width = puzzle.shape().boxColumns();
    for (int cell = 0; cell < size * size; ++cell) {
      const int row = cell / size;
      const int column = cell % size;
      units_.push_back({row, size + column, 2 * size + row / height * height + column / width});
      if (puzzle[cell] == kBlank) continue;
      clashes_ |= (candidates(cell) >> puzzle[cell] & 1) == 0;
      set(cell, puzzle[cell]);
    }
  }

  // Leaves the grid as it found it, and the last solution in `found`.
  uint64_t count(uint64_t limit, std::mt19937_64* random = nullptr) {
    if (clashes_) return 0;
    const std::optional<std::vector<Move>> moves = narrowestChoice();
    if (!moves) {
      found = grid_;
      return 1;
    }
    uint64_t total = 0;
    const size_t offset = random ? (*random)() % 720 : 0;
    for (size_t i = 0; i < moves->size() && total < limit; ++i) {
      const auto [cell, digit] = (*moves)[(i + offset) % moves->size()];
      set(cell, digit);
      total += count(limit - total, random);
      clear(cell);
    }
    return total;
  }

  // By definition: in each cell, the lowest digit that leaves a solution.
  bool lowerToFirst() {
    if (count(1) == 0) return false;
    for (int cell = 0; cell < grid_.cellCount(); ++cell) {
      if (grid_[cell] != kBlank) continue;
      for (uint64_t digits = candidates(cell);; digits &= digits - 1) {
        set(cell, std::countr_zero(digits));
        if (grid_[cell] == found[cell] || count(1) > 0) break;
        clear(cell);
      }
    }
    return true;
  }

  Grid found;

 private:
  struct Move {
    int cell;
    int digit;
  };

  // The moves for the cell with fewest digits, or for a digit with fewer places in some unit.
  // Nothing if the grid is full.
  std::optional<std::vector<Move>> narrowestChoice() const {
    const int size = grid_.size();
    int best = -1;
    int fewest = size + 1;
    for (int cell = 0; cell < size * size && fewest > 1; ++cell) {
      if (grid_[cell] != kBlank || std::popcount(candidates(cell)) >= fewest) continue;
      best = cell;
      fewest = std::popcount(candidates(cell));
    }
    if (best < 0) return std::nullopt;
    std::vector<Move> moves;
    for (uint64_t digits = candidates(best); digits != 0; digits &= digits - 1) {
      moves.push_back({best, std::countr_zero(digits)});
    }
    if (fewest > 1) preferRareDigit(moves);
    return moves;
  }

  void preferRareDigit(std::vector<Move>& moves) const {
    const int size = grid_.size();
    std::vector<size_t> places(used_.size() * (size + 1));
    for (int cell = 0; cell < size * size; ++cell) {
      if (grid_[cell] != kBlank) continue;
      for (uint64_t digits = candidates(cell); digits != 0; digits &= digits - 1) {
        for (const int unit : units_[cell]) ++places[unit * (size + 1) + std::countr_zero(digits)];
      }
    }
    for (int unit = 0; unit < 3 * size; ++unit) {
      for (int digit = 1; digit <= size; ++digit) {
        if ((used_[unit] >> digit & 1) || places[unit * (size + 1) + digit] >= moves.size())
          continue;
        moves.clear();
        for (int cell = 0; cell < size * size; ++cell) {
          const bool open = units_[cell][unit / size] == unit && grid_[cell] == kBlank;
          if (open && (candidates(cell) >> digit & 1)) moves.push_back({cell, digit});
        }
      }
    }
  }

  uint64_t candidates(int cell) const {
    const auto [row, column, box] = units_[cell];
    return ((uint64_t{2} << grid_.size()) - 2) & ~(used_[row] | used_[column] | used_[box]);
  }

  void set(int cell, int digit) {
    grid_[cell] = static_cast<Digit>(digit);
    for (const int unit : units_[cell]) used_[unit] |= uint64_t{1} << digit;
  }

  void clear(int cell) {
    for (const int unit : units_[cell]) used_[unit] &= ~(uint64_t{1} << grid_[cell]);
    grid_[cell] = kBlank;
  }

  Grid grid_;
  std::vector<uint64_t> used_;
  std::vector<std::array<int, 3>> units_;
  bool clashes_ = false;
};

}  // namespace

bool fits(const Grid& grid, int cell, int digit) {
  const Shape shape = grid.shape();
  for (const int unit : shape.unitsOf(cell)) {
    for (int place = 0; place < shape.size(); ++place) {
      const int other = shape.cellIn(unit, place);
      if (other != cell && grid[other] == digit) return false;
    }
  }
  return true;
}

uint64_t countSolutions(const Grid& puzzle, uint64_t limit) {
  return PlainSolver(puzzle).count(limit);
}

std::optional<Grid> firstSolution(const Grid& puzzle) {
  PlainSolver solver(puzzle);
  if (!solver.lowerToFirst()) return std::nullopt;
  return solver.found;
}

Grid fillAtRandom(Shape shape, uint64_t seed) {
  std::mt19937_64 random(seed);
  PlainSolver solver{Grid(shape)};
  solver.count(1, &random);
  return solver.found;
}

}  // namespace sudoku::test
