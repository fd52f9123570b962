// One function per output format, each in the file of that name.
#pragma once

#include <string>

#include "io/format.h"

namespace sudoku {

void writeGrid(const Answer& answer, std::string& out);
void writeLine(const Answer& answer, std::string& out);
void writeJson(const Answer& answer, std::string& out);

}  // namespace sudoku
