#include "engines/weighted/implied.h"

#include <algorithm>
#include <unordered_map>

#include "grid/windows.h"

namespace sudoku::weighted {
namespace {

constexpr int kMostLeftovers = 8;  // on each side

// Every run of neighbouring rows, and of columns.
std::vector<Bits> runsOfLines(std::span<const Bits> units, int size) {
  std::vector<Bits> runs;
  for (int first = 0; first < 2 * size; ++first) {
    Bits run;
    for (int line = first; line / size == first / size; ++line) {
      runs.push_back(run |= units[line]);
    }
  }
  return runs;
}

struct Difference {
  Bits added;
  Bits subtracted;
  int sum;
  int cellCount = (added | subtracted).count();
};

// Between an area and the cages that cover it, for three meanings of that: any of a cage lies
// inside, or half of it, or all of it.
std::array<Difference, 3> differencesOf(const Bits& area, int size, std::span<const Cage> cages,
                                        std::span<const int> cageOf,
                                        std::span<const Bits> cageCells) {
  std::array<uint8_t, kMostCells + 1> inside = {};  // by cage; one past them for cells with none
  area.forEach([&](int cell) { ++inside[cageOf[cell]]; });
  const auto withHalves = [&](int halves) {
    Bits covered;
    int sum = area.count() * (size + 1) / 2;
    for (size_t cage = 0; cage < cages.size(); ++cage) {
      if (inside[cage] == 0 || 2 * inside[cage] < halves * std::ssize(cages[cage].cells)) continue;
      covered |= cageCells[cage];
      sum -= cages[cage].sum;
    }
    return Difference{area - covered, covered - area, sum};
  };
  return {withHalves(0), withHalves(1), withHalves(2)};
}

}  // namespace

bool splitIntoGroups(Bits cells, bool isSubtracted, std::span<const Bits> peers,
                     Constraint& constraint) {
  while (!cells.isEmpty()) {
    if (constraint.groups.size() == Constraint::kMostGroups) return false;
    Group& group = constraint.groups.add({{}, isSubtracted});
    for (Bits fitting = cells; !fitting.isEmpty();) {
      int best = 0;
      int most = -1;
      fitting.forEach([&](int cell) {
        const int count = (peers[cell] & fitting).count();
        if (count > most) best = cell;
        most = std::max(most, count);
      });
      group.cells.add(best);
      cells.erase(best);
      fitting &= peers[best];
    }
  }
  return true;
}

std::vector<Bits> allUnits(const Rules& rules) {
  std::vector<Bits> units;
  for (const std::vector<int>& unit : unitsWithImplied(rules)) units.push_back(Bits::of(unit));
  return units;
}

void addLeftovers(const Rules& rules, std::span<const Bits> units,
                  std::vector<Constraint>& constraints) {
  const int size = rules.shape().size();
  const std::span<const Bits> regions = units.subspan(2 * size, size);
  for (int first = 0; first < 2 * size; ++first) {
    Bits lines;
    Bits covered;  // the regions that lie mostly inside the lines
    std::array<int, kMaxSizeWithConstraints> inside = {};
    int surplus = 0;  // of lines over those regions
    // A run to the last line says what the lines before it do.
    for (int line = first; line % size != size - 1; ++line) {
      lines |= units[line];
      ++surplus;
      for (const int cell : rules.cellsIn(line)) {
        if (++inside[rules.areaOf(cell)] != size / 2 + 1) continue;
        covered |= regions[rules.areaOf(cell)];
        --surplus;
      }
      if (surplus != 0 || lines == covered || (lines - covered).count() > kMostLeftovers) continue;
      constraints.push_back({Constraint::Kind::kSameDigits,
                             {{(lines - covered).list()}, {(covered - lines).list()}}});
    }
  }
}

void addImpliedSums(std::span<const Cage> cages, int size, std::span<const Bits> units,
                    std::span<const Bits> peers, std::vector<Constraint>& constraints) {
  std::vector<Bits> areas = runsOfLines(units, size);
  areas.insert(areas.end(), units.begin() + 2 * size, units.end());
  for (int first = 2 * size; first < 3 * size; ++first) {
    for (int second = first + 1; second < 3 * size; ++second) {
      areas.push_back(units[first] | units[second]);
      for (int third = second + 1; third < 3 * size; ++third) {
        areas.push_back(units[first] | units[second] | units[third]);
      }
    }
  }

  std::vector<Bits> cageCells;
  cageCells.reserve(cages.size());
  std::vector<int> cageOf(size * size, static_cast<int>(cages.size()));
  for (const Cage& cage : cages) {
    for (const int cell : cage.cells) cageOf[cell] = static_cast<int>(cageCells.size());
    cageCells.push_back(Bits::of(cage.cells));
  }

  std::vector<Difference> differences;
  std::unordered_multimap<uint64_t, size_t> byCells;  // their indexes, by a hash
  for (const Bits& area : areas) {
    for (const Difference& next : differencesOf(area, size, cages, cageOf, cageCells)) {
      if ((next.cellCount == 0 && next.sum == 0) || next.cellCount >= size) continue;
      const auto isAlike = [&](const auto& entry) {
        const Difference& other = differences[entry.second];
        return (other.added == next.added && other.subtracted == next.subtracted) ||
               (other.added == next.subtracted && other.subtracted == next.added);
      };
      const auto words = (next.added | next.subtracted).words;
      const uint64_t hash = words[0] + 3 * words[1] + 5 * words[2] + 7 * words[3];
      const auto [first, last] = byCells.equal_range(hash);
      if (std::any_of(first, last, isAlike)) continue;
      byCells.emplace(hash, differences.size());
      differences.push_back(next);
    }
  }
  std::ranges::stable_sort(differences, {}, &Difference::cellCount);
  for (const Difference& difference : differences) {
    Constraint constraint = {Constraint::Kind::kSum, {}, difference.sum};
    // With nothing to add, the signs are turned, so that a lone group is never subtracted.
    const bool isTurned = difference.added.isEmpty();
    if (isTurned) constraint.sum = -constraint.sum;
    if (splitIntoGroups(difference.added, false, peers, constraint) &&
        splitIntoGroups(difference.subtracted, !isTurned, peers, constraint) &&
        (constraint.groups.size() <= 1 || difference.cellCount * size <= Model::kLargestSum)) {
      constraints.push_back(constraint);
    }
  }
}

}  // namespace sudoku::weighted
