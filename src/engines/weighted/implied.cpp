#include "engines/weighted/implied.h"

#include <algorithm>

namespace sudoku::weighted {
namespace {

constexpr int kMostLeftovers = 8;  // on each side

// Every run of neighbouring rows, and of columns.
std::vector<Bits> runsOfLines(const Rules& rules) {
  const int size = rules.shape().size();
  std::vector<Bits> runs;
  for (int first = 0; first < 2 * size; ++first) {
    Bits run;
    for (int line = first; line / size == first / size; ++line) {
      runs.push_back(run |= bitsOf(rules.cellsIn(line)));
    }
  }
  return runs;
}

// Greedily, into as few as it finds.
void splitIntoGroups(Bits cells, bool isSubtracted, std::span<const Bits> peers,
                     std::vector<Group>& groups) {
  while (cells.lowest() >= 0) {
    Group& group = groups.emplace_back(Group{{}, isSubtracted});
    for (Bits fitting = cells; fitting.lowest() >= 0;) {
      int best = fitting.lowest();
      fitting.forEach([&](int cell) {
        if ((peers[cell] & fitting).count() > (peers[best] & fitting).count()) best = cell;
      });
      group.cells.push_back(best);
      cells.erase(best);
      fitting &= peers[best];
    }
  }
}

struct Difference {
  Bits added;
  Bits subtracted;
  int sum;

  int cellCount() const { return added.count() + subtracted.count(); }
};

// A cage counts as covering if at least `share` halves of it lie inside, and any of it does.
Difference differenceOf(const Bits& area, int size, std::span<const Cage> cages,
                        std::span<const Bits> cageCells, int share) {
  Bits covered;
  int sum = area.count() * (size + 1) / 2;
  for (size_t cage = 0; cage < cages.size(); ++cage) {
    const int inside = (cageCells[cage] & area).count();
    if (inside == 0 || 2 * inside < share * std::ssize(cages[cage].cells)) continue;
    covered |= cageCells[cage];
    sum -= cages[cage].sum;
  }
  return {area - covered, covered - area, sum};
}

}  // namespace

std::vector<Bits> allUnits(const Rules& rules) {
  std::vector<Bits> units;
  units.reserve(rules.unitCount());
  for (int unit = 0; unit < rules.unitCount(); ++unit) units.push_back(bitsOf(rules.cellsIn(unit)));
  if (!rules.variant().hasWindows) return units;
  const Shape shape = rules.shape();
  const int side = shape.boxRows();
  // Lines through the same windows are of one kind, and those between windows of the last.
  const auto kindOf = [&](int line) {
    return line % (side + 1) == 0 ? side - 1 : line / (side + 1);
  };
  units.resize(rules.firstWindow());
  units.resize(rules.firstWindow() + shape.size());
  for (int cell = 0; cell < shape.cellCount(); ++cell) {
    const int kind = kindOf(shape.rowOf(cell)) * side + kindOf(shape.columnOf(cell));
    units[rules.firstWindow() + kind].insert(cell);
  }
  return units;
}

void addLeftovers(const Rules& rules, std::vector<Constraint>& constraints) {
  const int size = rules.shape().size();
  std::vector<Bits> regions;
  regions.reserve(size);
  for (int area = 0; area < size; ++area) regions.push_back(bitsOf(rules.cellsIn(2 * size + area)));
  for (const Bits& lines : runsOfLines(rules)) {
    // A run to the last line says what the lines before it do.
    if (lines.contains(size * size - 1)) continue;
    Bits covered;
    for (const Bits& region : regions) {
      if (2 * (region & lines).count() > size) covered |= region;
    }
    const int count = (lines - covered).count();
    if (count == 0 || count > kMostLeftovers || count != (covered - lines).count()) continue;
    constraints.push_back(
        {Constraint::Kind::kSameDigits, {{(lines - covered).list()}, {(covered - lines).list()}}});
  }
}

void addImpliedSums(const Rules& rules, std::span<const Bits> units, std::span<const Bits> peers,
                    std::vector<Constraint>& constraints) {
  const int size = rules.shape().size();
  std::vector<Bits> areas = runsOfLines(rules);
  areas.insert(areas.end(), units.begin() + 2 * size, units.end());
  for (int first = 2 * size; first < 3 * size; ++first) {
    for (int second = first + 1; second < 3 * size; ++second) {
      areas.push_back(Bits(units[first]) |= units[second]);
      for (int third = second + 1; third < 3 * size; ++third) {
        areas.push_back((Bits(units[first]) |= units[second]) |= units[third]);
      }
    }
  }
  const std::vector<Cage>& cages = rules.variant().cages;
  std::vector<Bits> cageCells;
  cageCells.reserve(cages.size());
  for (const Cage& cage : cages) cageCells.push_back(bitsOf(cage.cells));

  std::vector<Difference> differences;
  for (const Bits& area : areas) {
    for (const int share : {0, 1, 2}) {
      const Difference next = differenceOf(area, size, cages, cageCells, share);
      const auto isAlike = [&](const Difference& other) {
        return (other.added == next.added && other.subtracted == next.subtracted) ||
               (other.added == next.subtracted && other.subtracted == next.added);
      };
      if (next.cellCount() == 0 && next.sum == 0) continue;
      if (next.cellCount() < size && std::ranges::none_of(differences, isAlike)) {
        differences.push_back(next);
      }
    }
  }
  std::ranges::stable_sort(differences, {}, &Difference::cellCount);
  for (const Difference& difference : differences) {
    Constraint constraint = {Constraint::Kind::kSum, {}, difference.sum};
    // With nothing to add, the signs are turned, so that a lone group is never subtracted.
    const bool isTurned = difference.added.lowest() < 0;
    if (isTurned) constraint.sum = -constraint.sum;
    splitIntoGroups(difference.added, false, peers, constraint.groups);
    splitIntoGroups(difference.subtracted, !isTurned, peers, constraint.groups);
    if (constraint.groups.size() <= 1 ||
        difference.cellCount() <= std::min(Model::kMostGroups, Model::kLargestSum / size)) {
      constraints.push_back(std::move(constraint));
    }
  }
}

}  // namespace sudoku::weighted
