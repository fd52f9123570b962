// Puzzles that take one line: alone, or among ids, solutions, ratings and comments.
#pragma once

#include <optional>
#include <span>

#include "io/read/cells.h"
#include "io/read/records.h"

namespace sudoku {

// Cells that are meant as a whole puzzle.
Record readWholePuzzle(std::span<const Cell> cells, Place place, const ReadOptions& options);

// The same from a field that is meant as one, packed or with separators.
Record readPuzzleField(std::string_view field, Place place, const ReadOptions& options);

// Nothing if no word of the line is meant as a whole puzzle, or if the line may be a grid's row.
std::optional<Record> findPuzzleInLine(std::string_view line, Place place,
                                       const ReadOptions& options);

// The record for "none", "invalid" or "unknown", which stand in our output for a failed puzzle.
std::optional<Record> readFailureWord(std::string_view word, uint64_t line);

// Whether each # on the line stands for a blank, and so starts no comment.
bool hasHashBlanks(std::string_view line);

}  // namespace sudoku
