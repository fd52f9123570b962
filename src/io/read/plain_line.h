// The bulk of a batch's input: 81 digits and dots.
#pragma once

#include <cstring>

#include "grid/grid.h"

namespace sudoku {

constexpr size_t kPlainLength = kClassic.cellCount();

// Reads kPlainLength bytes. If they hold any other sign it returns false and spoils the grid.
inline bool readPlainLine(const char* text, Grid& grid) {
  using Block = uint8_t __attribute__((vector_size(16)));
  constexpr size_t kLast = kPlainLength - 1;
  grid.reshape(kClassic);
  Digit* cells = grid.cells().data();
  Block highest = {};
#pragma GCC unroll 5
  for (size_t at = 0; at < kLast; at += sizeof(Block)) {
    Block signs;
    std::memcpy(&signs, text + at, sizeof signs);
    const Block digits = (signs - '0') & ~reinterpret_cast<Block>(signs == '.');
    highest = highest > digits ? highest : digits;
    std::memcpy(cells + at, &digits, sizeof digits);
  }
  const auto last = static_cast<Digit>(text[kLast] == '.' ? 0 : text[kLast] - '0');
  cells[kLast] = last;
  const auto strays = highest > 9;
  std::array<uint64_t, 2> halves;
  std::memcpy(halves.data(), &strays, sizeof halves);
  return (halves[0] | halves[1]) == 0 && last <= 9;
}

// A corner's region goes on beside or below it, which no given can. One region may be called 0.
inline bool mayBeRegions(const Grid& grid) {
  const Digit* cells = grid.cells().data();
  return ((cells[0] != kBlank) & ((cells[0] == cells[1]) | (cells[0] == cells[9]))) |
         ((cells[80] != kBlank) & ((cells[80] == cells[79]) | (cells[80] == cells[71])));
}

// False also for a line that needs a closer look.
inline bool readPlainPuzzle(const char* text, Grid& grid) {
  return readPlainLine(text, grid) && !mayBeRegions(grid);
}

}  // namespace sudoku
