// Puzzles that are written in parts, each of which reads as a puzzle by itself: a jigsaw's givens
// and then its regions, or 729 candidates folded into nine rows of 81. To answer a part would be to
// answer a different puzzle, so a record is held until the next one shows that it is whole.
#pragma once

#include <optional>
#include <vector>

#include "io/read/records.h"

namespace sudoku {

class Joiner {
 public:
  void add(Record record);
  // Nothing more is ready, and the writer may be waiting for an answer. `isInsideRecord` says that
  // the start of the next record has arrived.
  void pause(bool isInsideRecord);
  // What comes next is no part of the records so far.
  void close();

  // Those that are whole, in order.
  Records& records() { return out_; }
  // Whether a plain puzzle that came next would have nothing to do with what is held.
  bool takesPlainPuzzles() const { return !held_ || last_ != Kind::kLayout; }

 private:
  enum class Kind : uint8_t {
    kGivens,   // a puzzle without regions
    kLayout,   // regions without givens
    kPair,     // the one and then the other
    kFailure,  // perhaps givens that could not be read
    kOther,
  };

  bool rowsHaveChoices() const;
  void closeRows();
  void addPuzzle(Record record);
  void addRegions(Record record);
  void hold(Record record, Kind kind);
  void release();

  Records out_;
  std::optional<Record> held_;
  Kind last_ = Kind::kOther;  // that of the last record, whether or not it is still held
  int lastSize_ = 0;
  bool hasSeenPair_ = false;
  std::vector<Record> rows_;  // of pencil marks; they come after `held_`
};

}  // namespace sudoku
