#pragma once

#include <deque>

#include "io/read/piece.h"

namespace sudoku {

// The record that the pieces of one puzzle make together.
Record toRecord(Entry given, const ReadOptions& options);

// Holds the titles since the last puzzle, and says which puzzles each is for.
struct Scope {
  // Those that close the last puzzle. `next` is where the next one starts, or null at the end.
  Entry takeBelow(const Place* next);
  // The same when the writer falls silent. Nothing if a title may still turn out to head the next.
  std::optional<Entry> takeBelowAtPause();
  // Those that hold for the puzzle that starts now. `size` is 0 if it is not known.
  Entry takeAbove(int size);
  Entry takeAll() { return std::exchange(titles, {}); }

  Entry titles;
  Title heading;           // what holds for puzzle after puzzle
  int subtitles = 0;       // titles between it and its first puzzle
  int sizeHeaded = 0;      // of its puzzles
  bool rulesLead = false;  // a rule has been stated above its puzzle
};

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
  // If a plain 9x9 that came next would be a record by itself, gives out what is held, and is true.
  bool makeWayForPlainLines();

  std::deque<Record> records;  // those that are whole, in order
  bool expectsParts = false;   // a part or a rule has stood below its givens

 private:
  void addPart(Entry entry);
  void addPuzzle(Entry entry);

  void start(Entry entry);
  void finish(const Place* next);
  void release();
  bool clashes(const Entry& pieces) const;

  const ReadOptions& options_;
  Entry held_;
  Scope scope_;
  bool wasAnswered_ = false;    // the last puzzle was given out at a pause
  bool partsLead_ = false;      // a part has stood above its givens
  bool endsInRegions_ = false;  // the last piece that is held is regions that stood by themselves
};

}  // namespace sudoku
