#include "engines/weighted/model.h"

#include "engines/weighted/implied.h"

namespace sudoku::weighted {

Model::Model(const Rules& rules)
    : size(rules.shape().size()),
      cellCount(size * size),
      allDigits(static_cast<Mask>((1U << size) - 1)),
      peers(cellCount),
      constraintsOn(cellCount) {
  const std::vector<Bits> units = allUnits(rules);
  constraints.reserve(Bits::kCapacity);
  for (const Bits& unit : units) addPeers(unit);
  for (const Cage& cage : rules.variant().cages) {
    addPeers(Bits::of(cage.cells));
    // A cage of one cell is as good as a given, and is left to the start.
    if (cage.cells.size() == 1) continue;
    constraints.push_back({Constraint::Kind::kSum, {{Bits::of(cage.cells).list()}}, cage.sum});
  }
  for (int cell = 0; cell < cellCount; ++cell) peers[cell].erase(cell);
  for (const Bits& unit : units) constraints.push_back({Constraint::Kind::kUnit, {{unit.list()}}});
  statedCount = static_cast<int>(constraints.size());
  if (!rules.variant().regions.empty()) addLeftovers(rules, units, constraints);
  if (!rules.variant().cages.empty()) {
    addImpliedSums(rules, units, peers, constraints);
    listCombinations();
  }
  // Only implied ones can be past the end: there are at most 128 cages and 66 units.
  if (constraints.size() > Bits::kCapacity) constraints.resize(Bits::kCapacity);

  for (size_t index = 0; index < constraints.size(); ++index) {
    for (const Group& group : constraints[index].groups) {
      for (const int cell : group.cells) constraintsOn[cell].insert(index);
    }
  }
}

void Model::addPeers(const Bits& cells) {
  cells.forEach([&](int cell) { peers[cell] |= cells; });
}

// A counting sort of all sets of digits, by how many they are and by their sum.
void Model::listCombinations() {
  const int setCount = allDigits + 1;
  sumCount_ = size * (size + 1) / 2 + 1;
  std::vector<int> keys(setCount);
  mirrors_.resize(setCount);
  for (int digits = 1; digits < setCount; ++digits) {
    const int lowest = std::countr_zero(static_cast<unsigned>(digits));
    keys[digits] = keys[digits & (digits - 1)] + sumCount_ + lowest + 1;
    mirrors_[digits] = mirrors_[digits & (digits - 1)] | 1U << (size - 1 - lowest);
  }
  starts_.resize((size + 1) * sumCount_ + 1);
  std::vector<int> counts(starts_.size());
  for (const int key : keys) ++counts[key];
  for (size_t key = 1; key < starts_.size(); ++key) {
    starts_[key] = starts_[key - 1] + (counts[key - 1] + kMasksPerVector - 1) / kMasksPerVector;
  }
  combinations_.resize(starts_.back());
  for (int digits = 0; digits < setCount; ++digits) {
    const int place = --counts[keys[digits]];
    combinations_[starts_[keys[digits]] + place / kMasksPerVector][place % kMasksPerVector] =
        digits;
  }
}

}  // namespace sudoku::weighted
