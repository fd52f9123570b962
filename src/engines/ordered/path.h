#pragma once

#include <vector>

#include "engines/sat/sat_problem.h"

namespace sudoku {

// The explicit stack of the ordered search. A claim that holds is a digit on trial; one that does
// not is a digit whose trial is over.
struct Path {
  std::vector<Claim> claims;
  std::vector<size_t> marks;  // of the candidates, just before each claim

  size_t size() const { return claims.size(); }

  void push(Claim claim, size_t mark) {
    claims.push_back(claim);
    marks.push_back(mark);
  }

  void shortenTo(size_t length) {
    claims.resize(length);
    marks.resize(length);
  }
};

}  // namespace sudoku
