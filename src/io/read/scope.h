#pragma once

#include "io/read/piece.h"

namespace sudoku {

// Holds the titles since the last puzzle, and says which puzzles each is for.
class Scope {
 public:
  void add(Piece title);
  // A hint for the puzzles to come, unless a title holds for them.
  void hint(std::string_view name);

  // Those that close the last puzzle. `next` is where the next one starts, or null at the end.
  Entry takeBelow(const Place* next);
  // The same when the writer falls silent. Nothing if a title may still turn out to head the next.
  std::optional<Entry> takeBelowAtPause();
  // Those that hold for the puzzle that starts now. `size` is 0 if it is not known.
  Entry takeAbove(int size);
  // Those between the parts of one puzzle.
  Entry takeAll() { return std::exchange(titles_, {}); }

  bool isEmpty() const { return titles_.empty() && heading_.claims.empty(); }

 private:
  // What holds for puzzle after puzzle.
  struct Heading {
    std::vector<Claim> claims = {};
    bool isComment = false;
    int subtitles = 0;  // titles between it and its first puzzle
    int size = 0;       // of its puzzles
  };

  Entry titles_;
  Heading heading_;
  bool rulesLead_ = false;  // a rule has been stated above its puzzle
};

}  // namespace sudoku
