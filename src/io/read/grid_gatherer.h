#pragma once

#include <optional>
#include <vector>

#include "io/read/block.h"

namespace sudoku {

// Finds where one grid ends and the next begins. A regular grid is given out with its last row.
// One that is not waits for the lines after it, so that a lost row never swallows the next puzzle.
class GridGatherer {
 public:
  GridGatherer(const ReadOptions& options, Records& out) : options_(options), out_(out) {}

  void add(Row row);
  // An empty line or a rule, which may end a band or a puzzle.
  void addGap() { ++gap_; }
  // What comes next cannot belong to these rows.
  void close();
  // For the next grid, if it has that size.
  void expectBoxes(Shape shape) { boxes_ = shape; }

  bool isEmpty() const { return rows_.empty(); }
  bool hasGrid() const;
  bool isMidBand() const { return hasGrid() && gap_ == 0; }

 private:
  void dropLabels(Row& row);
  bool settle(bool isClosed);
  bool drop(size_t rows);

  const ReadOptions& options_;
  Records& out_;
  std::vector<Row> rows_;
  int gap_ = 0;
  size_t labelledWidth_ = 0;
  bool followsGrid_ = false;
  std::optional<Shape> boxes_;
};

}  // namespace sudoku
