// How this program was built.
#pragma once

#include <string>

namespace sudoku {

std::string versionText();

}  // namespace sudoku
