#pragma once

#include <deque>

#include "io/read/piece.h"

namespace sudoku {

// The record that the pieces of one puzzle make together. It is in to_record.cpp.
Record toRecord(const Entry& pieces, const ReadOptions& options);

// The one place that decides which titles, regions and other data belong to which givens. A puzzle
// is held until what follows shows that it is whole, since to answer a part of it would be to
// answer another puzzle.
class Assembler {
 public:
  explicit Assembler(const ReadOptions& options) : options_(options) {}

  void add(Entry entry);
  // The writer seems to wait for an answer, so the puzzle is given out unless more is sure to come.
  void pause();
  void close();

  // Those that are whole, in order.
  std::deque<Record>& records() { return records_; }
  // Whether the input has shown that a puzzle may go on after it looks whole.
  bool expectsParts() const { return hasSeenTrailer_ || findPiece(held_, Role::kRowOfMarks); }
  // If a plain 9x9 that came next would be a record by itself, gives out what is held, and is true.
  bool makeWayForPlainLines();

 private:
  // The titles that hold for puzzle after puzzle.
  struct Heading {
    Entry titles = {};
    int subtitles = 0;  // those between it and its first puzzle
    size_t cellCount = 0;
  };

  void addPart(Entry entry);
  void addPuzzle(Entry entry);
  void join(Entry entry);
  void closeBelow(const Place* next);
  void start(Entry entry);
  void release();
  bool clashes(const Entry& pieces) const;

  const ReadOptions& options_;
  std::deque<Record> records_;
  Entry held_;
  Entry titles_;  // since the last piece that is held
  Heading heading_;
  bool wasAnswered_ = false;     // the last puzzle was given out at a pause
  bool partsLead_ = false;       // regions or other data have stood above their givens
  bool rulesLead_ = false;       // so has a title that states a rule
  bool hasSeenTrailer_ = false;  // either has stood below them
  bool endsInRegions_ = false;   // the last piece that is held is regions that stood apart
};

}  // namespace sudoku
