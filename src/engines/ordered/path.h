#pragma once

#include <vector>

#include "engines/sat/sat_problem.h"

namespace sudoku {

// The explicit stack of the ordered search. A literal that holds is a digit on trial; one that does
// not is a digit whose trial is over.
struct Path {
  std::vector<Literal> literals;
  std::vector<size_t> checkpoints;  // of the candidates, just before each literal

  size_t size() const { return literals.size(); }

  void push(Literal literal, size_t checkpoint) {
    literals.push_back(literal);
    checkpoints.push_back(checkpoint);
  }

  void shortenTo(size_t length) {
    literals.resize(length);
    checkpoints.resize(length);
  }
};

}  // namespace sudoku
