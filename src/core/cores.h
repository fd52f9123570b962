#pragma once

#include <string>

namespace sudoku {

// The cores that this process may run on, or its control group's CPU quota if that is less, as in a
// container. `root` is the folder that holds proc/ and sys/.
int availableCores(const std::string& root = "");

}  // namespace sudoku
