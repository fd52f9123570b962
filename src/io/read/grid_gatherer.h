#pragma once

#include <optional>
#include <vector>

#include "io/read/block.h"

namespace sudoku {

// Finds where one grid ends and the next begins. It looks at the lines after a grid, so that a
// row too few or too many never shifts the next puzzle. Only an irregular grid waits for them.
class GridGatherer {
 public:
  GridGatherer(const ReadOptions& options, Records& out) : options_(options), out_(out) {}

  void add(Row row);
  // An empty line or a rule, which may end a band or a puzzle.
  void addGap();
  // Nothing more is ready, and the writer may be waiting for an answer.
  void pause();
  // What comes next cannot belong to these rows.
  void close();
  // For the next grid, if it has that size.
  void expectBoxes(Shape shape) { boxes_ = shape; }

  bool isEmpty() const { return rows_.empty(); }
  bool hasGrid() const;
  bool isMidBand() const { return hasGrid() && gap_ == 0; }

 private:
  enum class Rest : uint8_t { kReady, kNotReady, kNone };

  void dropLabels(Row& row);
  bool settle(Rest rest);
  bool drop(size_t rows);

  const ReadOptions& options_;
  Records& out_;
  std::vector<Row> rows_;
  int gap_ = 0;
  size_t labelledWidth_ = 0;
  bool isHolding_ = false;  // a whole grid, until the next line shows that it ends there
  bool followsGrid_ = false;
  std::optional<Shape> boxes_;
};

}  // namespace sudoku
