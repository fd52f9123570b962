// One function per output format, each in the file of that name.
#pragma once

#include <string>

#include "io/format.h"

namespace sudoku {

void writeGrid(const Answer& answer, std::string& out);
void writeLine(const Answer& answer, std::string& out);
void writePretty(const Answer& answer, std::string& out);
void writeCsv(const Answer& answer, std::string& out);
void writeJson(const Answer& answer, std::string& out);
void writeWiki(const Answer& answer, std::string& out);
void drawSvg(const std::deque<Figure>& figures, Output& output);

// A cell's sign for HTML, XML and wiki text, where it must not become markup. Empty for a blank.
std::string markupOf(Digit digit, std::string_view symbols);

}  // namespace sudoku
