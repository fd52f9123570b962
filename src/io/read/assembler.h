#pragma once

#include <deque>

#include "io/read/scope.h"

namespace sudoku {

// The record that the pieces of one puzzle make together. It is in to_record.cpp.
Record toRecord(const Entry& pieces, const ReadOptions& options);

// The one place that decides which titles and parts belong to which givens. A part is regions or
// other data that stands by itself. A puzzle is held until what follows shows that it is whole,
// since to answer some of it would be to answer another puzzle.
class Assembler {
 public:
  explicit Assembler(const ReadOptions& options) : options_(options) {}

  void add(Entry entry);
  // The writer seems to wait for an answer, so the puzzle is given out unless more is sure to come.
  void pause();
  void close() { finish(nullptr); }

  // Those that are whole, in order.
  std::deque<Record>& records() { return records_; }
  // Whether the input has shown that a puzzle may go on after it looks whole.
  bool expectsParts() const { return hasSeenTrailer_ || findPiece(held_, Role::kRowOfMarks); }
  // If a plain 9x9 that came next would be a record by itself, gives out what is held, and is true.
  bool makeWayForPlainLines();

 private:
  bool belongsToHeld(const Piece& part) const;
  void addPart(Entry entry);
  void addPuzzle(Entry entry);
  void passOnRegions(const Entry& next);
  void join(Entry entry);
  void start(Entry entry);
  void finish(const Place* next);
  void release();
  bool clashes(const Entry& pieces) const;

  const ReadOptions& options_;
  std::deque<Record> records_;
  Entry held_;
  Scope scope_;
  bool wasAnswered_ = false;     // the last puzzle was given out at a pause
  bool partsLead_ = false;       // a part has stood above its givens
  bool hasSeenTrailer_ = false;  // a part or a rule has stood below them
  bool endsInRegions_ = false;   // the last piece that is held is regions that stood by themselves
};

}  // namespace sudoku
