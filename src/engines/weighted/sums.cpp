// Cages, the sums that they imply, and runs. A set of sums is a word with a bit for each.
#include <algorithm>

#include "engines/weighted/propagator.h"

namespace sudoku::weighted {
namespace {

// Each sum of one set plus each of the other.
uint64_t addEach(uint64_t sums, uint64_t others) {
  uint64_t result = 0;
  for (; others != 0; others &= others - 1) result |= sums << std::countr_zero(others);
  return result;
}

// Exact for up to two cells. For more it knows only that different digits cannot all be low or
// high.
uint64_t sumsWithin(const Mask* masks, int count, unsigned digits) {
  if (count == 2) {
    uint64_t sums = 0;
    for (unsigned rest = masks[0]; rest != 0; rest &= rest - 1) {
      sums |= uint64_t{masks[1] & ~(rest & -rest)} << (std::countr_zero(rest) + 2);
    }
    return sums;
  }
  if (count == 1) return uint64_t{masks[0]} << 1;
  uint64_t sums = 1;
  int least = 0;
  int most = 0;
  for (unsigned low = digits, high = digits; count-- > 0; low &= low - 1) {
    if (low == 0) return 0;
    sums = addEach(sums, uint64_t{masks[count]} << 1);
    least += std::countr_zero(low) + 1;
    most += std::bit_width(high);
    high -= std::bit_floor(high);
  }
  return sums >> least << least & ((uint64_t{2} << most) - 1);
}

Masks whereSingle(Masks digits) {
  return reinterpret_cast<Masks>((digits & (digits - 1)) == 0);
}

}  // namespace

// Returns the sum of the solved cells.
int Propagator::gather(const Group& group, OpenGroup& open) const {
  int sum = 0;
  int count = 0;
  unsigned all = 0;
  for (const int cell : group.cells) {
    const unsigned digits = group.isSubtracted ? model_.mirrored(cells_[cell]) : cells_[cell];
    const bool isOpen = !isSingle(digits);
    open.cells[count] = cell;
    open.masks[count] = digits;
    count += isOpen ? 1 : 0;
    all |= isOpen ? digits : 0;
    sum += isOpen ? 0 : __builtin_ctz(digits) + 1;
  }
  open.count = count;
  open.digits = all;
  return sum;
}

// Whether any one cell could move from end to end of its candidates, and the sum still lie well
// between the least and the most that the rest allow. Such a sum hardly ever removes anything.
bool Propagator::hasSlack(const Constraint& constraint) const {
  constexpr int kMargin = 3;
  int above = constraint.sum;   // the least that the cells make
  int below = -constraint.sum;  // the most
  int widest = 0;
  for (const Group& group : constraint.groups) {
    int least = 0;
    int most = 0;
    for (const int cell : group.cells) {
      const int low = __builtin_ctz(cells_[cell]) + 1;
      const int high = 32 - __builtin_clz(cells_[cell]);
      least += low;
      most += high;
      widest = std::max(widest, high - low);
    }
    above -= group.isSubtracted ? -most : least;
    below += group.isSubtracted ? -least : most;
  }
  return std::min(above, below) >= widest + kMargin;
}

bool Propagator::applySum(const Constraint& constraint) {
  if (constraint.groups.size() != 1) return hasSlack(constraint) || applySumOfGroups(constraint);
  OpenGroup open;
  const int rest = constraint.sum - gather(constraint.groups[0], open);
  return open.count == 0 ? rest == 0 : narrowToSums(open, false, rest, 1);
}

// Each group keeps the sums that the others can make up to the whole.
bool Propagator::applySumOfGroups(const Constraint& constraint) {
  constexpr int kMostGroups = Constraint::kMostGroups;
  // More sums than this have too many combinations to rule a digit out.
  constexpr int kNarrowRange = 4;
  std::array<OpenGroup, kMostGroups> open;
  std::array<bool, kMostGroups> isMirrored;
  std::array<uint64_t, kMostGroups> own;
  std::array<uint64_t, kMostGroups + 1> before;  // the sums of the groups before each
  before[0] = 1;
  int rest = constraint.sum;
  int count = 0;
  for (const Group& group : constraint.groups) {
    rest -= gather(group, open[count]);
    if (group.isSubtracted) rest += (model_.size + 1) * group.cells.size();
    if (open[count].count == 0) continue;
    isMirrored[count] = group.isSubtracted;
    own[count] = sumsWithin(open[count].masks.data(), open[count].count, open[count].digits);
    before[count + 1] = count == 0 ? own[0] : addEach(before[count], own[count]);
    ++count;
  }
  if (rest < 0 || rest > Model::kLargestSum || (before[count] >> rest & 1) == 0) return false;

  // From the last group back: `wanted` is what the groups up to this one must come to.
  for (uint64_t wanted = uint64_t{1} << rest; count-- > 0;) {
    uint64_t kept = 0;
    uint64_t earlier = 0;
    for (uint64_t sums = own[count]; sums != 0; sums &= sums - 1) {
      const uint64_t left = wanted >> std::countr_zero(sums) & before[count];
      kept |= left != 0 ? sums & -sums : 0;
      earlier |= left;
    }
    wanted = earlier;
    if (kept == own[count]) continue;
    if (open[count].count == 1) {
      const auto digits = static_cast<Mask>(kept >> 1);
      if (!narrow(open[count].cells[0], isMirrored[count] ? model_.mirrored(digits) : digits))
        return false;
    } else if (kept >> std::countr_zero(kept) >> kNarrowRange == 0 &&
               !narrowToSums(open[count], isMirrored[count], 0, kept)) {
      return false;
    }
  }
  return true;
}

// Keeps the candidates that are in some combination whose sum is `least` plus one of `sums`.
bool Propagator::narrowToSums(const OpenGroup& open, bool isMirrored, int least, uint64_t sums) {
  return narrowToSets(open, isMirrored, sums,
                      [&](int count, int bit) { return model_.combinations(count, least + bit); });
}

// Its solved cells stay in the group, since the rest of a run is no run.
bool Propagator::applyRun(const Group& group) {
  OpenGroup all;
  all.count = all.digits = 0;
  for (const int cell : group.cells) {
    all.cells[all.count] = cell;
    all.digits |= all.masks[all.count++] = cells_[cell];
  }
  return narrowToSets(all, false, 1, [&](int count, int /*bit*/) { return model_.runs(count); });
}

// Keeps the candidates that are in some set of digits. `setsOf` lists those for each of the bits.
bool Propagator::narrowToSets(const OpenGroup& open, bool isMirrored, uint64_t bits,
                              const auto& setsOf) {
  switch (open.count) {
    case 2:
      return narrowToSetsOf<2>(open, isMirrored, bits, setsOf);
    case 3:
      return narrowToSetsOf<3>(open, isMirrored, bits, setsOf);
    case 4:
      return narrowToSetsOf<4>(open, isMirrored, bits, setsOf);
    case 5:
      return narrowToSetsOf<5>(open, isMirrored, bits, setsOf);
    default:
      return narrowToSetsOf<0>(open, isMirrored, bits, setsOf);
  }
}

// With kCount open cells, so that the loops unroll and `kept` stays in registers; 0 for any number.
template <int kCount>
[[gnu::noinline]] bool Propagator::narrowToSetsOf(const OpenGroup& open, bool isMirrored,
                                                  uint64_t bits, const auto& setsOf) {
  const int count = kCount == 0 ? open.count : kCount;
  std::array<Masks, kMaxSizeWithConstraints> kept;
#pragma GCC unroll 5
  for (int i = 0; i < count; ++i) kept[i] = Masks{};
  Masks spared = {};  // by some combination
  for (; bits != 0; bits &= bits - 1) {
    for (Masks digits : setsOf(count, std::countr_zero(bits))) {
      // A cell that has only one of a combination's digits takes it from the others.
      Masks taken = {};
      Masks faults = digits & static_cast<Mask>(~open.digits);
#pragma GCC unroll 5
      for (int i = 0; i < count; ++i) {
        const Masks own = digits & open.masks[i];
        const Masks only = own & whereSingle(own);
        faults |= reinterpret_cast<Masks>(own == 0) | (taken & only);
        taken |= only;
      }
      const auto fits = reinterpret_cast<Masks>(faults == 0);
      spared |= fits & ~digits;
      digits &= fits;
#pragma GCC unroll 5
      for (int i = 0; i < count; ++i) {
        const Masks own = digits & open.masks[i];
        kept[i] |= own & (whereSingle(own) | ~taken);
      }
    }
  }
#pragma GCC unroll 5
  for (int i = 0; i < count; ++i) {
    const Mask digits = unionOf(kept[i]);
    if (!narrow(open.cells[i], isMirrored ? model_.mirrored(digits) : digits)) return false;
  }
  unsigned needed = open.digits & ~unionOf(spared);
  for (; count > 1 && needed != 0; needed &= needed - 1) {
    if (!confine(open, isMirrored, needed & -needed)) return false;
  }
  return true;
}

// The digit is somewhere in the group, so no cell that sees all its places there can have it.
bool Propagator::confine(const OpenGroup& open, bool isMirrored, Mask digit) {
  if (isMirrored) digit = model_.mirrored(digit);
  const int index = std::countr_zero(digit);
  Bits seeing = places_[index];
  // They are listed first, without a branch that could be mispredicted.
  std::array<uint8_t, kMaxSizeWithConstraints> places;
  int count = 0;
  for (int i = 0; i < open.count; ++i) {
    places[count] = open.cells[i];
    count += cells_[open.cells[i]] >> index & 1;
  }
  if (count <= 1) return count == 1 && narrow(places[0], digit);
  for (int i = 0; i < count; ++i) seeing &= model_.peers[places[i]];
  return seeing.isEmpty() || remove(index, seeing);
}

}  // namespace sudoku::weighted
