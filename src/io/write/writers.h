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
void writeCandidates(const Answer& answer, std::string& out);
void drawSvg(const std::deque<Figure>& figures, const Booklet& booklet, Output& output);
void drawBooklet(const std::deque<Figure>& figures, const Booklet& booklet, Output& output);

// Nothing for a null grid.
void appendCsvField(const Grid* grid, std::string_view symbols, std::string& out);

// A cell's sign for HTML, XML and wiki text, where it must not become markup. Empty for a blank.
std::string markupOf(Digit digit, std::string_view symbols);

}  // namespace sudoku
