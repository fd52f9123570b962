// Puzzles that take one line, and other programs' notations. All text has been through toAscii.
#pragma once

#include "io/read/rows/row.h"

namespace sudoku {

// ---- one_line.cpp

// The puzzle of a line, and what stands beside it. Empty if it has none, or may be a grid's row.
Entry readOneLine(std::string_view line, const Place& place, const ReadOptions& options);

// The same for a field that is meant as a puzzle, however short or damaged.
Entry readField(std::string_view field, const Place& place, const ReadOptions& options);

// What cells that are meant as a whole grid look like: givens, pencil marks or regions.
Piece pieceOfGrid(Cells cells, const Place& place, const ReadOptions& options);

inline Piece emptyGivens(int size, const Place& place) {
  return {Role::kGivens, place, Cells(size * size, '.')};
}

// ---- The rows of its table of notations. `find` gives the part of a line that is in the notation,
// or nothing. `read` makes pieces of that, or throws Refusal.

std::string_view findTathamId(std::string_view line);
Entry readTathamId(std::string_view id, const Place& place, const ReadOptions& options);

std::string_view findNumberedKiller(std::string_view line);
Entry readNumberedKiller(std::string_view word, const Place& place, const ReadOptions& options);

std::string_view findArrowKiller(std::string_view line);
Entry readArrowKiller(std::string_view span, const Place& place, const ReadOptions& options);

std::string_view findHodokuLine(std::string_view line);
Entry readHodokuLine(std::string_view line, const Place& place, const ReadOptions& options);

// ---- killer.cpp

// A cage for each of the `areas`, whose sum stands in one or all of its cells. A lone cell needs
// none. Throws Refusal.
std::vector<Cage> cagesOf(const Cells& areas, std::span<const int> sums);

// ---- pencil_marks.cpp

// The marks of each nine signs, in which every digit has its own place. Empty if they are not that.
Cells marksInSigns(std::span<const Cell> signs);

// Whether the row is nine lists of digits, of which some have several.
bool isRowOfCandidates(const Row& row);

// The marks, or a fault. Nothing unless the rows are mostly lists of digits.
std::optional<Piece> readMarksGrid(std::span<const Row* const> rows);

// ---- janko.cpp

// A block of janko.at, from "begin" to "end". Empty if it has no section "problem".
Entry readJankoBlock(std::string_view text, const Place& place, const ReadOptions& options);

}  // namespace sudoku
