#include "generate/symmetry.h"

#include <algorithm>
#include <array>

namespace sudoku {
namespace {

constexpr std::array kSymmetries = {
    Symmetry{"none", [](int r, int c, int n) { return r * n + c; }},
    Symmetry{"rotate180", [](int r, int c, int n) { return (n - 1 - r) * n + n - 1 - c; }},
    Symmetry{"rotate90", [](int r, int c, int n) { return c * n + n - 1 - r; }},
    Symmetry{"mirror", [](int r, int c, int n) { return r * n + n - 1 - c; }},
    Symmetry{"flip", [](int r, int c, int n) { return (n - 1 - r) * n + c; }},
    Symmetry{"diagonal", [](int r, int c, int n) { return c * n + r; }},
};

}  // namespace

std::span<const Symmetry> allSymmetries() {
  return kSymmetries;
}

std::vector<Orbit> orbitsOf(const Symmetry& symmetry, Shape shape) {
  std::vector<Orbit> orbits;
  for (int first = 0; first < shape.cellCount(); ++first) {
    Orbit orbit;
    int cell = first;
    do {
      orbit.push_back(cell);
      cell = symmetry.image(shape.rowOf(cell), shape.columnOf(cell), shape.size());
    } while (cell > first);
    if (cell == first) orbits.push_back(std::move(orbit));
  }
  return orbits;
}

}  // namespace sudoku
