// Past these an input is refused, so that no file can take all the memory.
#pragma once

#include <cstddef>

namespace sudoku {

constexpr size_t kMebibyte = 1 << 20;
constexpr size_t kMostLineBytes = kMebibyte;           // a 144x144 puzzle on one line takes 83 kB
constexpr size_t kMostDocumentBytes = 64 * kMebibyte;  // one JSON value, or an XML file
constexpr size_t kMostNesting = 64;

}  // namespace sudoku
