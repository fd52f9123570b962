// What the values of a JSON text mean: which are cells, rows, puzzles, solutions or remarks.
#pragma once

#include <deque>
#include <vector>

#include "io/read/row.h"
#include "io/read/variants/json_rules.h"

namespace sudoku {

// Takes the values in their order and keeps no tree, so memory follows the puzzles.
class JsonValues {
 public:
  explicit JsonValues(const ReadOptions& options) : options_(options) { open(true, 0); }

  void open(bool isArray, uint64_t line);
  void close();
  void setKey(std::string key) { stack_.back().key = std::move(key); }
  JsonRules& rules() { return stack_.back().rules; }
  void addString(Place value);
  // A number, true or null, as it was written.
  void addLiteral(Place value);

  // Whether the whole text was one row, as an array in source code may be.
  bool isLoneRow() const { return !stack_.front().rows.empty(); }
  Records takePuzzles() { return std::move(stack_.front().puzzles); }

 private:
  // An array or an object that is still open.
  struct Container {
    bool isArray = false;
    std::string key;                   // of the member being read
    std::vector<std::string> names;    // an array's strings, which may name columns
    std::vector<std::string> columns;  // from such an array within it, for the arrays after that
    size_t tupleSize = 0;              // for one of those, its values so far
    bool isTuple = false;
    Row own;  // an array's plain values
    std::vector<Row> rows;
    Records puzzles;
    Records solutions;            // they count only where there is no puzzle
    std::vector<uint64_t> holes;  // lines of entries that count as lost if others are puzzles
    uint64_t lackingPuzzle = 0;   // the line of a member that names one and holds none
    Label label;
    JsonRules rules;
    int size = kClassic.size();  // for rules without givens
    std::string puzzleText;      // to be read again if regions follow, which allow any size
    bool hasEmptyValue = false;  // null or ""
    bool isEntry = false;        // an object with an id, and so no mere remark

    bool isList() const {
      return isArray ? !isTuple : !key.empty() && consistsOf(key, "0123456789");
    }
  };

  void beginValue();
  std::optional<Record> findPuzzle(std::string_view text, Place place) const;
  void addCell(Cell cell, Place value);
  void addNothing(uint64_t line);
  void addRow(Row row);
  void addRecord(Record record);
  void readRowsOf(Container& container) const;
  void choosePuzzles(Container& closed) const;
  void passOn(Container& closed);

  const ReadOptions& options_;
  std::deque<Container> stack_;
};

}  // namespace sudoku
