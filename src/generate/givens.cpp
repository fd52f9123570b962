#include "generate/givens.h"

namespace sudoku {

int nearestCount(std::span<const Orbit> orbits, int wanted) {
  std::vector<bool> isPossible = {true};
  for (const Orbit& orbit : orbits) {
    isPossible.resize(isPossible.size() + orbit.size());
    for (size_t count = isPossible.size(); count-- > orbit.size();) {
      if (isPossible[count - orbit.size()]) isPossible[count] = true;
    }
  }
  int nearest = 0;
  for (int count = 0; count < std::ssize(isPossible); ++count) {
    if (isPossible[count] && std::abs(count - wanted) <= std::abs(nearest - wanted))
      nearest = count;
  }
  return nearest;
}

std::vector<int> randomOrder(std::span<const Orbit> orbits, Random& random) {
  std::vector<int> order(orbits.size());
  random.permute(std::span(order));
  return order;
}

std::vector<int> largerFirst(std::span<const Orbit> orbits, Random& random) {
  std::vector<int> order = randomOrder(orbits, random);
  std::ranges::stable_sort(order, std::greater(), [&](int index) { return orbits[index].size(); });
  return order;
}

bool addGivens(Grid& givens, const Grid& solution, std::span<const Orbit> orbits, int count,
               Random& random, const std::function<bool(const Grid&)>& suits) {
  int lacking = count - givens.filledCount();
  for (const int index : largerFirst(orbits, random)) {
    const Orbit& orbit = orbits[index];
    if (std::ssize(orbit) > lacking || givens[orbit.front()] != kBlank) continue;
    Grid fuller = givens;
    for (const int cell : orbit) fuller[cell] = solution[cell];
    if (!suits(fuller)) continue;
    givens = fuller;
    lacking -= static_cast<int>(orbit.size());
  }
  return lacking == 0;
}

}  // namespace sudoku
