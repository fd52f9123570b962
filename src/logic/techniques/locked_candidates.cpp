// A digit whose places in one unit all lie in a second is nowhere else in the second. From a box
// to a line this is pointing; from a line to a box, claiming.

#include "base/formatted.h"
#include "logic/techniques.h"
#include "logic/words.h"

namespace sudoku::logic {
namespace {

std::string lockedCandidatesReason(const Step& step, const Words& words) {
  return formatted("in {}, {} fits only in {}, so it is nowhere else in {}",
                   words.units(step.units), words.digits(step.digits),
                   words.cells(step.cells, "or"), words.units(step.crossUnits));
}

std::string directLockedCandidatesReason(const Step& step, const Words& words) {
  const int cell = lowest(step.keyCells);
  Step locked = step;
  locked.cells &= ~step.keyCells;
  return formatted("{}, which leaves only {} for it in {}", lockedCandidatesReason(locked, words),
                   words.cells(step.keyCells), words.units(bit(kGeometry.unitsOf[cell][2])));
}

// For each set of two or more spots: 1 if they lie in a third of the unit, 2 if in a box's column.
constexpr auto kAlignment = [] {
  std::array<uint8_t, kAllNine + 1> alignment{};
  for (int i = 0; i < 3; ++i) {
    for (const Mask third : {3, 5, 6, 7}) alignment[third << 3 * i] = 1;
    for (const Mask column : {0011, 0101, 0110, 0111}) alignment[column << i] = 2;
  }
  return alignment;
}();

// Offers `finish` each locked digit that has something to remove, until it returns true.
std::optional<Step> findLocked(const Board& board, int firstUnit, int endUnit, const auto& finish) {
  for (int unit = firstUnit; unit < endUnit; ++unit) {
    Mask aligned = 0;
    for (int digit = 0; digit < kSize; ++digit) {
      // A line's spots can share only a box, which is a third of it; a box's, a row or a column.
      const Mask counted = unit < kFirstBox ? 1 : 3;
      aligned |= Mask{(kAlignment[board.spots(unit)[digit]] & counted) != 0} << digit;
    }
    for (const int digit : Members(aligned)) {
      const int alignment = kAlignment[board.spots(unit)[digit]];
      const CellSet cells = board.places(digit) & kGeometry.cellsIn[unit];
      const int cross = kGeometry.unitsOf[lowest(cells)][unit < kFirstBox ? 2 : alignment - 1];
      const CellSet others = board.places(digit) & kGeometry.cellsIn[cross] & ~cells;
      if (others == 0) continue;
      Step step = {.technique = unit < kFirstBox ? "claiming" : "pointing",
                   .rating = unit < kFirstBox ? kClaimingRating : 26,
                   .reason = lockedCandidatesReason,
                   .cells = cells,
                   .digits = bit(digit),
                   .units = bit(unit),
                   .crossUnits = bit(cross)};
      if (finish(step, others, digit)) return step;
    }
  }
  return std::nullopt;
}

bool removeOthers(Step& step, CellSet others, int digit) {
  step.removals[digit] = others;
  return true;
}

}  // namespace

std::optional<Step> findPointing(const Board& board) {
  return findLocked(board, kFirstBox, kUnits, removeOthers);
}

std::optional<Step> findClaiming(const Board& board) {
  return findLocked(board, 0, kFirstBox, removeOthers);
}

bool removeAllLocked(Board& board) {
  bool removed = false;
  findLocked(board, 0, kUnits, [&](const Step& /*step*/, CellSet others, int digit) {
    for (const int cell : Members(others)) board.remove(cell, digit);
    removed = true;
    return false;
  });
  return removed;
}

// Pointing that leaves a hidden single in another box, which needs no pencil marks.
std::optional<Step> findDirectPointing(const Board& board) {
  return findLocked(board, kFirstBox, kUnits, [&](Step& step, CellSet others, int digit) {
    for (const int other : Members(others)) {
      const CellSet box = kGeometry.cellsIn[kGeometry.unitsOf[other][2]];
      const CellSet left = board.places(digit) & box & ~others;
      if (!isSingle(left)) continue;
      step.technique = "direct pointing";
      step.rating = 17;
      step.reason = directLockedCandidatesReason;
      step.cells |= left;
      step.keyCells = left;
      step.placement = {lowest(left), digit};
      return true;
    }
    return false;
  });
}

}  // namespace sudoku::logic
