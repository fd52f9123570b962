// Other programs' ways to write a puzzle on one line. Each function gives the puzzle, or a refusal
// that names the fault; or nothing, if the line is not in its notation.
#pragma once

#include <optional>

#include "io/read/records.h"
#include "io/read_options.h"

namespace sudoku {

constexpr size_t kLongerThanARemark = 40;

// Any of those below, anywhere in a line.
std::optional<Record> readNotation(std::string_view written, Place place,
                                   const ReadOptions& options);

// A game ID of Simon Tatham's Solo, such as 3x3x:a3b8_5c.
std::optional<Record> readTathamId(std::string_view word, Place place, const ReadOptions& options);

// Killers: 3x3::k: and a number a cell, or a sum or an arrow a cell.
std::optional<Record> readNumberedKiller(std::string_view word, Place place,
                                         const ReadOptions& options);
std::optional<Record> readArrowKiller(std::string_view span, Place place,
                                      const ReadOptions& options);

// A line of HoDoKu's library.
std::optional<Record> readHodokuLine(std::string_view line, Place place,
                                     const ReadOptions& options);

// Gives the record the regions or the pencil marks that a word beside its puzzle holds. False if it
// holds neither.
bool addRulesIn(std::string_view word, Record& record);

// A puzzle with no givens yet. `shape` is the notation's own: --box takes its place, or makes the
// record a refusal if it is of another size.
Record emptyRecord(Shape shape, Place place, const ReadOptions& options = {});

// Adds a cage for each of the `areas`, whose sum stands in one or all of its cells. A lone cell
// needs none. Returns the fault, if there is one.
std::string addCages(std::span<const int> areas, std::span<const int> sums, Shape shape,
                     Variant& variant);

// The cells with the same number, other than a negative one, in the order of their first cells.
std::vector<std::vector<int>> cellsByNumber(std::span<const int> numbers);

}  // namespace sudoku
