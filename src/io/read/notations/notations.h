// Puzzles that take one line, and other programs' notations. All text has been through toAscii.
#pragma once

#include "io/read/rows/row.h"

namespace sudoku {

// ---- one_line.cpp

// The puzzle of a line, and what stands beside it. Empty if it has none, or may be a grid's row. A
// field is meant as a puzzle, however short or damaged.
Entry readOneLine(std::string_view line, bool isField, const Place& place,
                  const ReadOptions& options);

// What cells that are meant as a whole grid look like: givens, pencil marks or regions.
Piece pieceOfGrid(Cells cells, const Place& place, const ReadOptions& options);

inline Piece emptyGivens(int size, const Place& place) {
  return {Role::kGivens, place, Cells(size * size, '.')};
}

// ---- table.cpp, and the functions of its rows

struct Notation {
  std::string_view name;
  std::string_view (*find)(std::string_view line);            // the part that is in it, or nothing
  Entry (*read)(std::string_view found, const Place& place);  // throws Refusal; null if not read
};

// Null if the line is in none. Throws Refusal if it is in one that is not read.
std::pair<const Notation*, std::string_view> findNotation(std::string_view line,
                                                          const ReadOptions& options);

std::string_view findTathamId(std::string_view line);
Entry readTathamId(std::string_view id, const Place& place);

std::string_view findNumberedKiller(std::string_view line);
Entry readNumberedKiller(std::string_view word, const Place& place);

std::string_view findArrowKiller(std::string_view line);
Entry readArrowKiller(std::string_view span, const Place& place);

std::string_view findHodokuLine(std::string_view line);
Entry readHodokuLine(std::string_view line, const Place& place);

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

// A block of janko.at, from "begin" to "end". None if it has no section "problem".
Entries readJankoBlock(std::string_view text, uint64_t firstLine, const ReadOptions& options);

}  // namespace sudoku
