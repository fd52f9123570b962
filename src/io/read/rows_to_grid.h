#pragma once

#include "io/read/sheet.h"
#include "io/read/vote.h"

namespace sudoku {

// How well some rows read as one grid, from best to worst.
enum class Fit : uint8_t { kSound, kUnlikely, kClashes, kUnreadable };

struct Reading {
  Record record;
  Fit fit = Fit::kUnreadable;
};

// One grid, or what is wrong with it.
Reading readRows(RowList rows, Vote vote, Surroundings around, const ReadOptions& options);

// The same where a file's own brackets or tags say which rows belong together.
Record readWholeGrid(std::span<const Row> rows, const ReadOptions& options);

// For rows that allow two readings, or none without a clash.
Record refuseOpenStart(const Row& first);

}  // namespace sudoku
