#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "grid/outcome.h"
#include "grid/puzzle.h"

namespace sudoku {

// How a puzzle stood in its file, which decides the default layout of the answer.
enum class Layout : uint8_t { kGrid, kLine };

enum class Read : uint8_t { kRecord, kNothingYet, kEnded };

// One puzzle of a file, or the reason why there is none in its place.
struct Record {
  Puzzle puzzle;
  std::string symbols;  // the sign of each digit from 1 up; empty for the usual ones
  Layout layout = Layout::kGrid;
  uint64_t line = 0;  // where it starts, or where its fault is; from 1

  // kInvalid for text that could not be read, or the word that an earlier run left in place of an
  // answer. `fault` then gives the cause, and `puzzle` means nothing.
  std::optional<Status> failure;
  std::string fault;

  // The variant that a title or remark names. It is weak evidence, which core/label.h weighs.
  std::string_view label;
};

}  // namespace sudoku
