#include "support/variant_solver.h"

#include "rules/rule.h"

namespace sudoku::test {
namespace {

class Lister {
 public:
  Lister(const Puzzle& puzzle, size_t limit)
      : puzzle_(puzzle), variant_(puzzle.rules()->variant()), limit_(limit), grid_(puzzle.givens) {
    rivals_.resize(grid_.cellCount());
    for (int a = 0; a < grid_.cellCount(); ++a) {
      for (int b = 0; b < grid_.cellCount(); ++b) {
        if (a != b && mustDiffer(a, b)) rivals_[a].push_back(b);
      }
    }
  }

  void fill(int cell) {
    if (cell == grid_.cellCount()) return found.push_back(grid_);
    const Digit given = puzzle_.givens[cell];
    for (int digit = 1; digit <= grid_.size() && found.size() < limit_; ++digit) {
      if (given != kBlank && digit != given) continue;
      grid_[cell] = digit;
      if (fits(cell)) fill(cell + 1);
    }
    grid_[cell] = given;
  }

  std::vector<Grid> found;

 private:
  // -1 for a line between windows.
  int windowOf(int line) const {
    const int side = grid_.shape().boxRows();
    for (int first = 1; first + side <= grid_.size(); first += side + 1) {
      if (line >= first && line < first + side) return first;
    }
    return -1;
  }

  bool mustDiffer(int a, int b) const {
    const int size = grid_.size();
    const auto [rowA, columnA, rowB, columnB] = std::array{a / size, a % size, b / size, b % size};
    const auto holdsBoth = [&](const Clue& cage) {
      return cage.rule == &kCage &&
             std::ranges::count(cage.cells, a) + std::ranges::count(cage.cells, b) == 2;
    };
    return rowA == rowB || columnA == columnB || std::ranges::any_of(variant_.clues, holdsBoth) ||
           (variant_.regions.empty() ? grid_.shape().boxOf(a) == grid_.shape().boxOf(b)
                                     : variant_.regions[a] == variant_.regions[b]) ||
           (variant_.has(kDiagonals) &&
            ((rowA == columnA && rowB == columnB) ||
             (rowA + columnA == size - 1 && rowB + columnB == size - 1))) ||
           (variant_.has(kWindoku) && windowOf(rowA) > 0 && windowOf(columnA) > 0 &&
            windowOf(rowA) == windowOf(rowB) && windowOf(columnA) == windowOf(columnB));
  }

  bool fits(int cell) const {
    if (puzzle_.marks && ((*puzzle_.marks)[cell] & 1 << (grid_[cell] - 1)) == 0) return false;
    for (const int rival : rivals_[cell]) {
      if (grid_[rival] == grid_[cell]) return false;
    }
    for (const Clue& cage : variant_.clues) {
      if (cage.rule != &kCage || std::ranges::max(cage.cells) != cell) continue;
      int sum = 0;
      for (const int member : cage.cells) sum += grid_[member];
      if (sum != cage.numbers.at(0)) return false;
    }
    return true;
  }

  const Puzzle& puzzle_;
  const Variant variant_;
  size_t limit_;
  Grid grid_;
  std::vector<std::vector<int>> rivals_;
};

}  // namespace

std::vector<Grid> listSolutions(const Puzzle& puzzle, size_t limit) {
  Lister lister(puzzle, limit);
  lister.fill(0);
  return lister.found;
}

}  // namespace sudoku::test
