#include "engines/sat/encoding.h"

#include <array>
#include <cmath>

namespace sudoku {
namespace {

// A clause for each pair propagates best, but an open 64x64 would need 2.4 GB of them.
constexpr size_t kLongestPairwise = 16;

constexpr uint64_t kBytesPerClause = 130;
constexpr uint64_t kBytesPerVariable = 300;

size_t sideFor(size_t count) {
  return static_cast<size_t>(std::ceil(std::sqrt(static_cast<double>(count))));
}

void forbidPairs(std::span<const int> variables, const Encoding::Sink& sink) {
  for (size_t i = 0; i < variables.size(); ++i) {
    for (size_t j = 0; j < i; ++j) sink(std::array{-variables[j], -variables[i]});
  }
}

// Chen's product encoding: lay the variables out in a square, let each imply a new variable for its
// row and one for its column, and allow one row and one column.
void forbidPairsInSquare(std::span<const int> variables, int& lastVariable,
                         const Encoding::Sink& sink) {
  const size_t side = sideFor(variables.size());
  std::vector<int> rows((variables.size() + side - 1) / side);
  std::vector<int> columns(side);
  for (int& row : rows) row = ++lastVariable;
  for (int& column : columns) column = ++lastVariable;
  for (size_t i = 0; i < variables.size(); ++i) {
    sink(std::array{-variables[i], rows[i / side]});
    sink(std::array{-variables[i], columns[i % side]});
  }
  forbidPairs(rows, sink);
  forbidPairs(columns, sink);
}

}  // namespace

Encoding::Encoding(const Residue& residue, int endCell) {
  const Shape shape = residue.solved.shape();
  groups_.resize(shape.cellCount() + residue.rules->unitCount() * shape.size());
  for (const auto [cell, digit] : residue.open) {
    const bool isKept = cell < endCell;
    if (isKept) groups_[cell].variables.push_back(++candidateCount_);
    for (const int unit : residue.rules->unitsOf(cell)) {
      Group& places = groups_[shape.cellCount() + unit * shape.size() + indexOf(digit)];
      if (isKept) places.variables.push_back(candidateCount_);
      places.isWhole &= isKept;
    }
  }
  std::erase_if(groups_, [](const Group& group) { return group.variables.empty(); });
}

uint64_t Encoding::estimatedBytes() const {
  uint64_t variables = candidateCount_;
  uint64_t clauses = groups_.size();
  for (const Group& group : groups_) {
    const size_t count = group.variables.size();
    clauses += count <= kLongestPairwise ? count * (count - 1) / 2 : 3 * count;
    variables += count <= kLongestPairwise ? 0 : 2 * sideFor(count);
  }
  return clauses * kBytesPerClause + variables * kBytesPerVariable;
}

bool Encoding::emit(const Sink& sink, const std::function<bool()>& shouldStop) const {
  int lastVariable = candidateCount_;
  for (const Group& group : groups_) {
    if (shouldStop()) return false;
    if (group.isWhole) sink(group.variables);
    if (group.variables.size() <= kLongestPairwise) {
      forbidPairs(group.variables, sink);
    } else {
      forbidPairsInSquare(group.variables, lastVariable, sink);
    }
  }
  return true;
}

}  // namespace sudoku
