// The bridge between Grid and the textbook modules, which know nothing of the rest.
#pragma once

#include <memory>

#include "grid/grid.h"
#include "textbook/textbook.h"

namespace sudoku {

std::unique_ptr<textbook::Board> toBoard(const Grid& grid);
Grid toGrid(const textbook::Board& board);

// The verdict of checksolution.cpp, which shares no logic with any engine.
bool isSolutionOf(const Grid& givens, const Grid& answer);

}  // namespace sudoku
