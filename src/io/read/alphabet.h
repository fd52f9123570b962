// Works out which signs of a grid are digits and which are blanks.
#pragma once

#include "io/read/cells.h"

namespace sudoku {

// Nothing if the cell is neither a digit nor a blank. No `symbols` mean numbers.
std::optional<Digit> digitOf(Cell cell, std::string_view symbols, int size);

// Why it is neither.
std::string describeStray(Cell cell, std::string_view symbols, int size);

struct CellFault {
  std::string cause;             // empty if there is none
  std::optional<int> cell = {};  // if one cell is to blame
};

// Fills the grid, which has as many cells, and sets the symbols that they are written in.
CellFault readCells(std::span<const Cell> cells, const ReadOptions& options, Grid& grid,
                    std::string& symbols);

}  // namespace sudoku
