// Rows that stand together may be several grids, with or without gaps, and any may have lost or
// gained a row. Each way to cut them is ranked by what must be supposed to have gone wrong, and the
// best is taken. So a fault stays in its own grid, since shifted grids would clash.
#pragma once

#include <tuple>

#include "io/read/rows/rows.h"

namespace sudoku {

// Compared member by member.
struct Penalty {
  int unsound = 0;   // grids that clash or are damaged
  int damaged = 0;   // those of them that cannot be read
  int oddLines = 0;  // lines that are skipped, missing or out of shape, and one for each grid

  bool operator<(const Penalty& other) const {
    return std::tie(unsound, damaged, oddLines) <
           std::tie(other.unsound, other.damaged, other.oddLines);
  }
  Penalty operator+(const Penalty& more) const {
    return {unsound + more.unsound, damaged + more.damaged, oddLines + more.oddLines};
  }
};

struct Cut {
  size_t end;  // the row after its last
  Penalty penalty;
  std::optional<Piece> piece = {};  // nothing for rows that are skipped or unfinished
  bool isCertain = false;           // no later row is likely to change it
  bool isUnfinished = false;        // the other rows of its grid are yet to come
};

// Best ways that part at some row.
struct Tie {
  size_t end = 0;          // where they have all met again
  bool hasDamage = false;  // any of them supposes a damaged grid on the way
};

class Cuts {
 public:
  // Unless `isClosed`, more rows may follow. If `mayEndInNote`, a lone short number is a remark,
  // and not the stump of a puzzle.
  Cuts(std::span<const Row> rows, bool isClosed, bool mayEndInNote, const ReadOptions& options)
      : rows_(rows), isClosed_(isClosed), mayEndInNote_(mayEndInNote), options_(options) {}

  // The first cuts of the best ways from this row to the end. Two or more mean a tie.
  std::vector<Cut>& bestAt(size_t start);
  Tie tieAt(size_t start);

 private:
  Cut* consider(size_t start, Cut cut);
  bool considerTable(size_t start, Vote vote);
  void considerGrid(size_t start, Vote vote, bool fillersAreRows);
  void considerDamaged(size_t start, Vote vote);
  void considerLine(size_t start);

  std::span<const Row> rows_;
  bool isClosed_;
  bool mayEndInNote_;
  const ReadOptions& options_;
  std::vector<std::vector<Cut>> best_{rows_.size()};
  std::vector<Penalty> penalties_{rows_.size() + 1};
};

}  // namespace sudoku
