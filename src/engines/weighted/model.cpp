#include "engines/weighted/model.h"

#include <map>

#include "engines/weighted/implied.h"

namespace sudoku::weighted {

Model::Model(const Rules& rules)
    : size(rules.shape().size()),
      cellCount(size * size),
      allDigits(static_cast<Mask>((1U << size) - 1)),
      peers(cellCount),
      constraintsOn(cellCount),
      allowed(cellCount, allDigits) {
  const std::vector<Bits> all = allUnits(rules);
  constraints.reserve(Bits::kCapacity);
  for (const Bits& unit : all) {
    units.push_back({unit.list(), unit});
    addPeers(unit);
  }
  // A sum is split into groups by which cells must differ, so all of that is known first.
  for (const sudoku::Constraint& constraint : rules.constraints()) {
    if (const auto* different = std::get_if<Different>(&constraint))
      addPeers(Bits::of(different->cells));
  }
  for (int cell = 0; cell < cellCount; ++cell) peers[cell].erase(cell);
  for (const sudoku::Constraint& constraint : rules.constraints()) add(constraint);
  if (!constraints.empty() || !cages_.empty()) listCombinations();
  for (const Unit& unit : units) constraints.push_back({Constraint::Kind::kUnit, {{unit.list}}});
  statedCount = static_cast<int>(constraints.size());
  if (!rules.variant().regions.empty()) addLeftovers(rules, all, constraints);
  if (!cages_.empty()) addImpliedSums(cages_, size, all, peers, constraints);
  // Only implied ones can be past the end, since the stated ones are limited.
  static_assert(kMostWideConstraints + 4 * kMaxSizeWithConstraints <= Bits::kCapacity);
  if (constraints.size() > Bits::kCapacity) constraints.resize(Bits::kCapacity);

  for (size_t index = 0; index < constraints.size(); ++index) {
    for (const Group& group : constraints[index].groups) {
      for (const int cell : group.cells) constraintsOn[cell].insert(index);
    }
  }
}

void Model::add(const sudoku::Constraint& constraint) {
  using enum Constraint::Kind;
  const auto groupOf = [](const auto& cells) {
    Group group;
    for (const int cell : cells) group.cells.add(cell);
    return group;
  };
  const auto addContains = [&](const Contains& contains) {
    Constraint& added = constraints.emplace_back(Constraint{kContains, {groupOf(contains.cells)}});
    for (int digit = 1; digit <= size; ++digit) {
      const int times = static_cast<int>(std::ranges::count(contains.digits, digit));
      if (times > 0) added.terms.push_back({digit - 1, times});
    }
  };
  const auto addBetween = [&](const Between& between) {
    Constraint differing = {};
    splitIntoGroups(Bits::of(between.inner), false, peers, differing);
    constraints.push_back({kBetween,
                           {groupOf(between.ends), groupOf(between.inner)},
                           differing.groups[0].cells.size()});
  };
  std::visit(
      Overloaded{[&](const Allowed& one) { allowed[one.cell] &= one.digits; },
                 [](const Different& /*isAmongThePeers*/) {},
                 [&](const Pair& pair) { addPair(pair); }, [&](const Sum& sum) { addSum(sum); },
                 [&](const Run& run) {
                   constraints.push_back({kRun, {groupOf(run.cells)}});
                 },
                 addContains,
                 [&](const Sandwich& one) {
                   constraints.push_back({kSandwich, {groupOf(one.cells)}, one.total});
                 },
                 addBetween},
      constraint);
}

void Model::addPeers(const Bits& cells) {
  cells.forEach([&](int cell) { peers[cell] |= cells; });
}

void Model::addPair(const Pair& pair) {
  const bool arePeers = !(peers[pair.first] & Bits::of(std::array{pair.second})).isEmpty();
  std::array<Mask, kMaxSizeWithConstraints> forth = pair.partners;
  std::array<Mask, kMaxSizeWithConstraints> back = {};
  Mask twice = 0;  // the digits that both cells may have at once
  for (int index = 0; index < size; ++index) {
    if (arePeers) forth[index] &= ~(1U << index);
    twice |= forth[index] & 1U << index;
    for (int other = 0; other < size; ++other) back[other] |= (forth[index] >> other & 1) << index;
  }
  if (pair.first == pair.second) {
    allowed[pair.first] &= twice;
    return;
  }
  if (twice == 0) peers[pair.first].insert(pair.second);
  if (twice == 0) peers[pair.second].insert(pair.first);
  addLink(pair.first, pair.second, forth);
  addLink(pair.second, pair.first, back);
}

// A puzzle has few kinds of pair, and those of one kind share their tables.
void Model::addLink(int from, int to, const std::array<Mask, kMaxSizeWithConstraints>& table) {
  const auto isIt = [&](const Partners& known) {
    for (int bit = 0; bit < 8; ++bit) {
      if (known.ofLowByte[1 << bit] != table[bit] || known.ofHighByte[1 << bit] != table[bit + 8])
        return false;
    }
    return true;
  };
  const size_t index = std::ranges::find_if(partners, isIt) - partners.begin();
  links.resize(cellCount);
  links[from].push_back({to, static_cast<int>(index)});
  if (index < partners.size()) return;
  Partners& added = partners.emplace_back();
  for (unsigned byte = 1; byte < 256; ++byte) {
    added.ofLowByte[byte] = added.ofLowByte[byte & (byte - 1)] | table[std::countr_zero(byte)];
    added.ofHighByte[byte] =
        added.ofHighByte[byte & (byte - 1)] | table[std::countr_zero(byte) + 8];
  }
}

// Groups of cells that differ rule out far more than bounds do, so they are used where they fit.
void Model::addSum(const Sum& sum) {
  summed |= Bits::of(sum.cells);
  std::map<int, int> weights;
  for (size_t at = 0; at < sum.cells.size(); ++at) weights[sum.cells[at]] += sum.weights[at];
  Constraint linear = {Constraint::Kind::kLinear, {}, sum.total};
  Bits added;
  Bits subtracted;
  for (const auto& [cell, weight] : weights) {
    if (weight != 0) linear.terms.push_back({cell, weight});
    if (std::abs(weight) == 1) (weight > 0 ? added : subtracted).insert(cell);
  }
  const bool isSimple =
      (added | subtracted).count() == std::ssize(linear.terms) && !added.isEmpty();
  if (isSimple && subtracted.isEmpty() && (added & caged_).isEmpty()) {
    caged_ |= added;
    cages_.push_back({sum.total, {}});
    added.forEach([&](int cell) { cages_.back().cells.push_back(cell); });
  }
  if (isSimple && linear.terms.size() == 1) {
    allowed[added.lowest()] &= sum.total >= 1 && sum.total <= size ? 1U << (sum.total - 1) : 0;
    return;
  }
  Constraint grouped = {Constraint::Kind::kSum, {}, sum.total};
  const bool fitsAWord = size <= 10 && sum.total + (size + 1) * subtracted.count() <= kLargestSum;
  if (isSimple && splitIntoGroups(added, false, peers, grouped) &&
      splitIntoGroups(subtracted, true, peers, grouped) &&
      (grouped.groups.size() == 1 || fitsAWord))
    return constraints.push_back(grouped);
  // Here the groups only say which cells it watches.
  for (size_t first = 0; first < linear.terms.size(); first += kMaxSizeWithConstraints) {
    Group& group = linear.groups.add({});
    for (size_t at = first; at < std::min(first + kMaxSizeWithConstraints, linear.terms.size());
         ++at)
      group.cells.add(linear.terms[at].cell);
  }
  constraints.push_back(linear);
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
  for (int count = 1; count <= size; ++count) {
    for (int low = 0; low + count <= size; ++low)
      runs_[count][low / kMasksPerVector][low % kMasksPerVector] = ((1U << count) - 1) << low;
  }
  combinations_.resize(starts_.back());
  for (int digits = 0; digits < setCount; ++digits) {
    const int place = --counts[keys[digits]];
    combinations_[starts_[keys[digits]] + place / kMasksPerVector][place % kMasksPerVector] =
        digits;
  }
}

}  // namespace sudoku::weighted
