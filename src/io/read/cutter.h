#pragma once

#include <vector>

#include "io/read/row.h"

namespace sudoku {

// Holds the rows that stand together until it is clear how they are to be cut into grids.
class Cutter {
 public:
  Cutter(const ReadOptions& options, Records& out) : options_(options), out_(out) {}

  void add(Row row);
  // An empty line or a rule, which may end a band or a puzzle.
  void addGap() { ++gap_; }
  // A puzzle on one line, which ends the rows before it.
  void add(Record record);
  // Nothing more is ready, and the writer may be waiting for an answer.
  void pause();
  // What comes next cannot belong to these rows.
  void close();

  bool isEmpty() const { return rows_.empty(); }
  bool isAmongGrids() const { return followsGrid_ || !rows_.empty(); }

 private:
  enum class Rest : uint8_t { kReady, kNotReady, kNone };

  void giveOut(Rest rest);

  const ReadOptions& options_;
  Records& out_;
  std::vector<Row> rows_;
  int gap_ = 0;
  size_t widest_ = 0;
  bool followsGrid_ = false;
};

}  // namespace sudoku
