// Where one grid ends and the next begins.
//
// Rows that stand together may be several grids, with or without gaps, and any may have lost or
// gained a row. Each way to cut them into pieces has a cost, which is the sum of what must be
// supposed to have gone wrong: nothing for a sound grid, more for a clash, more still for a lost
// row. The cheapest way is taken. So a fault stays in its own grid, since shifted grids would
// clash.
#pragma once

#include <vector>

#include "io/read/rows_to_grid.h"

namespace sudoku {

struct Piece {
  enum class Kind : uint8_t {
    kSkipped,     // a rule, a margin or a heading
    kCertain,     // a grid or a line that no later row is likely to change
    kDoubtful,    // one that is damaged or irregular, or whose first row may be a margin
    kUnfinished,  // the start of a grid whose other rows are yet to come
  };

  Kind kind;
  size_t end;  // the row after its last
  int cost;
  Record record = {};
};

class Cuts {
 public:
  // Unless `isClosed`, more rows may follow. `mayBeNote` lets a lone heading go unreported.
  Cuts(std::span<const Row> rows, bool isClosed, bool mayBeNote, const ReadOptions& options)
      : rows_(rows),
        isClosed_(isClosed),
        mayBeNote_(mayBeNote),
        options_(options),
        best_(rows.size()),
        costs_(rows.size()) {}

  // The first pieces that the cheapest ways start with at this row. Two or more mean a tie.
  std::vector<Piece>& bestAt(size_t start);

 private:
  int costFrom(size_t start);
  void consider(size_t start, Piece piece);
  void considerGrid(size_t start, Vote vote, bool fillersAreRows);
  void considerDamaged(size_t start, Vote vote);
  void considerLine(size_t start);
  void considerTriples(size_t start);

  std::span<const Row> rows_;
  bool isClosed_;
  bool mayBeNote_;
  const ReadOptions& options_;
  std::vector<std::vector<Piece>> best_;
  std::vector<int> costs_;
};

}  // namespace sudoku
