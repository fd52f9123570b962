// A jigsaw's regions: a sign or a number for each cell, the same throughout a region.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "io/read/cells.h"
#include "io/read/records.h"

namespace sudoku {

// Regions that were cut to fewer signs than this pass for an id or a remark.
constexpr size_t kShortestCutRegions = 20;

// Whether the word looks like regions, right or wrong, and not like digits.
bool isRegions(std::string_view word);

// Whether it is beyond doubt: the regions are of the right size, each in one piece, and not
// simply the rows or the columns.
bool isLayout(std::string_view word);

// Renumbered from 0, in the order of their first cells.
std::vector<int> regionsFrom(std::span<const int> numbers);
std::vector<int> regionsFrom(std::string_view signs);

// A sign for each cell, so that rows of cells can be judged as a word is.
std::string signsOf(std::span<const Cell> cells);

// With no boxes to fit, a jigsaw may be of any size. These are the shape that it is stored with,
// and the options to read its givens by.
Shape jigsawShape(int size);
ReadOptions forJigsaw(size_t cellCount, ReadOptions options);

// `givens` may be empty.
Record readJigsaw(std::string_view givens, std::string_view regions, Place place,
                  const ReadOptions& options);

}  // namespace sudoku
