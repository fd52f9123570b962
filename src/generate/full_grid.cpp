#include "generate/full_grid.h"

#include "generate/bounded_search.h"

namespace sudoku {
namespace {

constexpr int kExchangesPerCell = 4;

using Permutation = std::array<uint8_t, kMaxSize>;

Permutation randomPermutation(int count, Random& random) {
  Permutation permutation;
  random.permute(std::span(permutation.data(), count));
  return permutation;
}

// A permutation of lines that keeps each group of `width` together.
Permutation linePermutation(int groups, int width, Random& random) {
  Permutation permutation;
  const Permutation ofGroups = randomPermutation(groups, random);
  for (int group = 0; group < groups; ++group) {
    const Permutation within = randomPermutation(width, random);
    for (int i = 0; i < width; ++i)
      permutation[group * width + i] = ofGroups[group] * width + within[i];
  }
  return permutation;
}

// Two lines that run through the same boxes swap their digits at one place. That repeats a digit in
// the first line, so they swap there too, until the digit that left first comes back.
void exchange(Grid& grid, int firstLine, int secondLine, int place) {
  const Shape shape = grid.shape();
  const Digit missing = grid[shape.cellIn(firstLine, place)];
  while (true) {
    Digit& arrived = grid[shape.cellIn(firstLine, place)];
    std::swap(arrived, grid[shape.cellIn(secondLine, place)]);
    if (arrived == missing) return;
    do {
      place = (place + 1) % shape.size();
    } while (grid[shape.cellIn(firstLine, place)] != arrived);
  }
}

}  // namespace

Grid stirredGrid(Shape shape, Random& random) {
  const int size = shape.size();
  Grid grid(shape);
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    const int row = shape.rowOf(cell);
    const int shift = row % shape.boxRows() * shape.boxColumns() + row / shape.boxRows();
    grid[cell] = digitAt((shift + shape.columnOf(cell)) % size);
  }
  for (int i = 0; i < kExchangesPerCell * shape.cellCount(); ++i) {
    const int line = random.below(2 * size);
    const int width = line < size ? shape.boxRows() : shape.boxColumns();
    const int partner = line / width * width + random.below(width);
    exchange(grid, line, partner, random.below(size));
  }
  return relabelled(grid, random);
}

// A search that has gone wrong early can take very long to find that out, so it starts again
// instead.
Grid guessedGrid(const Rules& rules, Random& random) {
  constexpr int kGuessesPerStart = 1000;
  BoundedSearch search(rules, kGuessesPerStart);
  while (true) {
    if (std::optional<Grid> grid = search.guessFullGrid(random)) return std::move(*grid);
  }
}

Grid diagonalBoxes(Random& random) {
  Grid grid(kClassic);
  for (const int box : {0, 4, 8}) {
    const Permutation digits = randomPermutation(kClassic.size(), random);
    for (int place = 0; place < kClassic.size(); ++place) {
      grid[kClassic.cellIn(2 * kClassic.size() + box, place)] = digitAt(digits[place]);
    }
  }
  return grid;
}

Grid relabelled(const Grid& full, Random& random) {
  const Shape shape = full.shape();
  const Permutation digits = randomPermutation(shape.size(), random);
  const Permutation rows = linePermutation(shape.boxColumns(), shape.boxRows(), random);
  const Permutation columns = linePermutation(shape.boxRows(), shape.boxColumns(), random);
  Grid grid(shape);
  const std::span<const Digit> from = full.cells();
  const std::span<Digit> to = grid.cells();
  for (int row = 0; row < shape.size(); ++row) {
    for (int column = 0; column < shape.size(); ++column) {
      to[shape.cellAt(row, column)] =
          digitAt(digits[indexOf(from[shape.cellAt(rows[row], columns[column])])]);
    }
  }
  return grid;
}

}  // namespace sudoku
