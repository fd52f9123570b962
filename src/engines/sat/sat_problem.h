// A residue inside CaDiCaL, which can be asked many questions and learns from each.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "engines/filter/residue.h"
#include "engines/stop.h"

namespace sudoku {

// That a candidate is in the solution, or that it is not.
struct Literal {
  Candidate candidate;
  bool holds;
};

class SatProblem {
 public:
  enum class Verdict : uint8_t { kSolvable, kRefuted, kUndecided };
  static constexpr int kNoConflictLimit = -1;

  // Asked often, with the conflicts so far. Once it is true, the search ends as stalled.
  using IsMoot = std::function<bool(uint64_t conflicts)>;

  // Cells from `endCell` on are left out, so then only kRefuted is certain.
  SatProblem(Residue residue, int endCell, const Stop& stop, IsMoot isMoot = {});
  ~SatProblem();

  // Literals must be about open candidates before `endCell`.
  Verdict solve(std::span<const Literal> assumed, int conflictLimit);
  void assertForGood(Literal literal);

  // After kSolvable.
  Grid solution() const;
  void forbid(const Grid& solution);

  // After kRefuted: how many of the assumed literals, from the first, suffice for that.
  size_t refutedPrefix(std::span<const Literal> assumed) const;

  // After kUndecided: why, unless it was the conflict limit.
  std::optional<Ending> ending() const;

  // Undecided questions count too.
  uint64_t conflicts() const;

 private:
  class Backend;

  // As CaDiCaL writes it: the variable, negated if it is false.
  int numberOf(Literal literal) const;

  Residue residue_;
  std::unique_ptr<Backend> backend_;
};

}  // namespace sudoku
