// The few kinds of constraint that every rule comes to. Engines know these, and no rule by name.
#pragma once

#include <array>
#include <cstdint>
#include <variant>
#include <vector>

namespace sudoku {

// Above this size a puzzle can have only units.
constexpr int kMaxSizeWithConstraints = 16;

// A bit for each digit's index.
using DigitMask = uint16_t;

struct Allowed {
  int cell;
  DigitMask digits;
};

// It is a unit if it has as many cells as there are digits.
struct Different {
  std::vector<int> cells;
};

struct Pair {
  int first;
  int second;
  std::array<DigitMask, kMaxSizeWithConstraints> partners;  // of the first's digit, by its index
};

// The digits times their weights add up to the total. A cell may stand twice.
struct Sum {
  std::vector<int> cells;
  std::vector<int> weights;
  int total;
};

// Consecutive digits, in any order.
struct Run {
  std::vector<int> cells;
};

// Each of the digits occurs at least as often as it is listed.
struct Contains {
  std::vector<int> cells;
  std::vector<int> digits;
};

// The digits between the lowest and the highest of a row or column add up to the total.
struct Sandwich {
  std::vector<int> cells;
  int total;
};

// The digits of the inner cells lie strictly between those of the two ends.
struct Between {
  std::array<int, 2> ends;
  std::vector<int> inner;  // up to 14
};

using Constraint = std::variant<Allowed, Different, Pair, Sum, Run, Contains, Sandwich, Between>;
using Constraints = std::vector<Constraint>;

// An engine keeps those that span more than two cells in a table of fixed size.
constexpr int kMostWideConstraints = 192;

inline bool isWideConstraint(const Constraint& constraint, int size) {
  if (const auto* different = std::get_if<Different>(&constraint))
    return std::ssize(different->cells) == size;
  return !std::holds_alternative<Allowed>(constraint) && !std::holds_alternative<Pair>(constraint);
}

// For std::visit: a kind that no case takes does not compile.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace sudoku
