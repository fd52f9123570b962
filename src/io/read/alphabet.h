// Works out which signs of a grid are digits and which are blanks.
#pragma once

#include <span>
#include <string>

#include "io/read/cells.h"
#include "io/record.h"

namespace sudoku {

// Nothing if the cell is neither a digit nor a blank. No `symbols` mean numbers.
std::optional<Digit> digitOf(Cell cell, std::string_view symbols, int size);

// Why it is neither.
std::string describeStray(Cell cell, std::string_view symbols, int size);

struct CellFault {
  std::string cause;             // empty if there is none
  std::optional<int> cell = {};  // if one cell is to blame
};

// Sets the record's grid and symbols from the cells of a whole grid. --box wins over `drawn`, the
// boxes that the file shows, and that over the usual ones.
CellFault readCells(std::span<const Cell> cells, int size, std::optional<Shape> drawn,
                    const ReadOptions& options, Record& record);

}  // namespace sudoku
