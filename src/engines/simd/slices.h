// The candidates of all lanes, box by box.
//
//   places in a box    A triad is three cells of a box in a line.
//      0 1 2           Row triad 0 is places 0 1 2; column triad 0 is places 0 3 6.
//      3 4 5           Boxes are numbered like places. Three side by side are a band,
//      6 7 8           and three on top of each other a stack.
//
// Digits count from 0 here.
#pragma once

#include "engines/simd/plane.h"

HWY_BEFORE_NAMESPACE();
namespace sudoku::simd::HWY_NAMESPACE {

// Where in a box one digit can still go.
struct Triads {
  Plane row[3];
  Plane column[3];
};

struct Box {
  Plane candidate[9][9];  // [place][digit]
  Plane solved[9];        // [place]: its digit is known
  Plane placed[9];        // [digit]: it is the digit of a solved cell
};

struct Slices {
  Box boxes[9];
  Triads triads[9][9];  // [box][digit]
};

// The triads of the other boxes in a box's band and stack, counting round the edge.
struct Neighbours {
  HWY_INLINE Neighbours(const Slices& slices, int box)
      : left(slices.triads[box / 3 * 3 + (box + 2) % 3]),
        right(slices.triads[box / 3 * 3 + (box + 1) % 3]),
        above(slices.triads[(box + 6) % 9]),
        below(slices.triads[(box + 3) % 9]) {}

  const Triads* left;
  const Triads* right;
  const Triads* above;
  const Triads* below;
};

// [box][place]: the cell's number in reading order.
constexpr auto kCellsOfBoxes = [] {
  std::array<std::array<uint8_t, 9>, 9> cells{};
  for (int i = 0; i < kCells; ++i) cells[i / 9][i % 9] = kClassic.cellIn(2 * 9 + i / 9, i % 9);
  return cells;
}();

struct Site {
  uint8_t box;
  uint8_t place;
};

// For each cell in reading order.
constexpr std::array<Site, kCells> kSites = [] {
  std::array<Site, kCells> sites{};
  for (uint8_t box = 0; box < 9; ++box) {
    for (uint8_t place = 0; place < 9; ++place) sites[kCellsOfBoxes[box][place]] = {box, place};
  }
  return sites;
}();

}  // namespace sudoku::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
