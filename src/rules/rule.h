// A named rule is one small file of this folder, and one row of table.cpp.
#pragma once

#include <algorithm>
#include <functional>

#include "base/formatted.h"
#include "grid/constraint.h"
#include "grid/grid.h"
#include "grid/variant.h"
#include "rules/canvas.h"

namespace sudoku {

constexpr size_t kMostClues = 1000;

// A clue in its puzzle.
struct Statement {
  Statement(const Clue& clue, const Variant& variant, Shape shape)
      : clue(clue), variant(variant), shape(shape), size(shape.size()), cells(clue.cells) {}

  const Clue& clue;
  const Variant& variant;
  Shape shape;
  int size;
  std::span<const int> cells;

  int numberOr(int usual) const { return clue.numbers.empty() ? usual : clue.numbers[0]; }
  // For a message: "the cage of r1c1".
  std::string name() const;

  // ---- For `expand`

  Pair pair(int first, int second,
            const std::function<bool(int digit, int other)>& goTogether) const;
  Allowed allowed(int cell, const std::function<bool(int digit)>& isAllowed) const;
  // Each two cells of the grid of which the second lies so far down and to either side.
  std::vector<std::pair<int, int>> cellsApart(int down, int across) const;
  std::vector<std::pair<int, int>> neighbours() const;
  // Whether a clue of this rule has just these two cells.
  bool isMarked(const Rule& rule, int one, int other) const;

  // ---- For `keeps`, which judges answers and so must use none of the above

  // Whether it holds for the digits of each cell of the clue and the next.
  bool alongTheLine(const Grid& answer,
                    const std::function<bool(int digit, int next)>& holds) const;
  // Whether it holds for each two cells of the grid that are so far apart, both ways round.
  bool forAllApart(int rows, int columns,
                   const std::function<bool(int one, int other)>& holds) const;
  // Whether the digits differ within each group. `groupOf` takes a row and a column, and may give
  // -1.
  bool differInGroups(const Grid& answer,
                      const std::function<int(int row, int column)>& groupOf) const;
  std::vector<int> digitsIn(const Grid& answer) const;
};

struct Rule {
  struct Range {
    size_t least = 0;
    size_t most = 0;

    bool has(size_t count) const { return count >= least && count <= most; }
  };
  static constexpr size_t kMany = 100;

  // ---- How it is read
  std::string_view name;
  std::string_view aliases = {};  // other names for a line, split by spaces
  std::string_view example = name;
  Range numberCount = {};
  Range cellCount = {};
  bool mayReturnToACell = false;
  std::string_view phrases = {};   // by which a title names it, split by spaces
  std::string_view fpuzzles = {};  // its member in f-puzzles, unless that needs more than a copy
  std::string_view iss = {};       // the same for the Interactive Sudoku Solver

  // ---- How it is spoken of
  std::string_view title;
  std::string_view words;             // the rule, for someone who solves on paper
  std::string_view part = "clue at";  // before a cell
  std::string_view plural = "such rules";

  // ---- What it means
  bool makesOnlyUnits = false;
  std::string (*fault)(const Statement& it) = nullptr;  // why no grid can have it, or nothing
  void (*expand)(const Statement& it, Constraints& out);
  bool (*keeps)(const Statement& it, const Grid& answer);
  void (*draw)(const Statement& it, Canvas& canvas) = nullptr;
  bool standsOutside = false;  // it is drawn beside the grid

  bool needsCells() const { return cellCount.most > 0; }
};

std::span<const Rule* const> allRules();

// By its name or an alias, in any case; null if there is none. "x" is two rules, with and without
// cells.
const Rule* findRule(std::string_view name, bool withCells);

// The rules that other code has to know.
extern const Rule kCage, kExtraCage, kWindoku, kDiagonals, kWhiteDot, kBlackDot;

// Faults that several rules can have: two cells that share no side, and a number that is no digit.
std::string faultUnlessNeighbours(const Statement& it);
std::string faultUnlessDigits(const Statement& it);

}  // namespace sudoku
