#include "engines/sat/sat_problem.h"

#include <unistd.h>

#include <cadical.hpp>
#include <cstdio>

#include "engines/sat/encoding.h"

namespace sudoku {
namespace {

// The promise is 2 GiB. CaDiCaL copies its clauses when it collects garbage, so stop well short.
constexpr uint64_t kMostEncodedBytes = uint64_t{1000} << 20;
constexpr uint64_t kMostResidentBytes = uint64_t{1400} << 20;
constexpr double kSecondsPerMemoryCheck = 0.05;

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

uint64_t residentBytes() {
  unsigned long pages = 0;
  if (std::FILE* file = std::fopen("/proc/self/statm", "r")) {
    if (std::fscanf(file, "%*u %lu", &pages) != 1) pages = 0;
    std::fclose(file);
  }
  return pages * sysconf(_SC_PAGESIZE);
}

}  // namespace

class SatProblem::Backend : CaDiCaL::Terminator, CaDiCaL::Learner {
 public:
  Backend(const Stop& stop, std::optional<Ending>& ending) : stop_(stop), ending_(ending) {
    solver.set("quiet", 1);  // or it prints to standard output
    solver.configure("sat");
    solver.set("phase", 0);         // most candidates are false, so try that first
    solver.set("terminateint", 0);  // ask the terminator at every chance
    solver.connect_terminator(this);
    solver.connect_learner(this);
  }
  ~Backend() override {
    solver.disconnect_learner();
    solver.disconnect_terminator();
  }

  bool terminate() override {
    if (!ending_) ending_ = stop_.reason();
    if (!ending_ && stop_.elapsed() >= nextMemoryCheck_) {
      nextMemoryCheck_ = stop_.elapsed() + kSecondsPerMemoryCheck;
      if (residentBytes() > kMostResidentBytes) ending_ = Ending::kMemoryLimit;
    }
    return ending_.has_value();
  }

  CaDiCaL::Solver solver;
  uint64_t conflicts = 0;

 private:
  // This version has no other way to read its statistics: each conflict offers one clause.
  bool learning(int /*size*/) override {
    ++conflicts;
    return false;
  }
  void learn(int /*literal*/) override {}

  const Stop& stop_;
  std::optional<Ending>& ending_;
  double nextMemoryCheck_ = kSecondsPerMemoryCheck;
};

SatProblem::SatProblem(Residue residue, int endCell, const Stop& stop)
    : residue_(std::move(residue)), backend_(std::make_unique<Backend>(stop, ending_)) {
  const Encoding encoding(residue_, endCell);
  residue_.open.resize(encoding.candidateCount());
  if (encoding.estimatedBytes() > kMostEncodedBytes) {
    ending_ = Ending::kMemoryLimit;
    return;
  }
  CaDiCaL::Solver& solver = backend_->solver;
  encoding.emit(
      [&](std::span<const int> clause) {
        for (const int number : clause) solver.add(number);
        solver.add(0);
      },
      [&] { return backend_->terminate(); });
}

SatProblem::~SatProblem() = default;

SatProblem::Verdict SatProblem::solve(std::span<const Literal> assumed, int conflictLimit) {
  if (backend_->terminate()) return Verdict::kUndecided;
  CaDiCaL::Solver& solver = backend_->solver;
  for (const Literal literal : assumed) solver.assume(numberOf(literal));
  solver.limit("conflicts", conflictLimit);
  const int result = solver.solve();
  if (result == kSatisfiable) return Verdict::kSolvable;
  return result == kUnsatisfiable ? Verdict::kRefuted : Verdict::kUndecided;
}

void SatProblem::assertForGood(Literal literal) {
  backend_->solver.add(numberOf(literal));
  backend_->solver.add(0);
}

Grid SatProblem::solution() const {
  Grid grid = residue_.solved;
  int variable = 0;
  for (const auto [cell, digit] : residue_.open) {
    if (backend_->solver.val(++variable) > 0) grid[cell] = digit + 1;
  }
  return grid;
}

void SatProblem::forbid(const Grid& solution) {
  int variable = 0;
  for (const auto [cell, digit] : residue_.open) {
    ++variable;
    if (solution[cell] == digit + 1) backend_->solver.add(-variable);
  }
  backend_->solver.add(0);
}

size_t SatProblem::refutedPrefix(std::span<const Literal> assumed) const {
  size_t length = assumed.size();
  while (length > 0 && !backend_->solver.failed(numberOf(assumed[length - 1]))) --length;
  return length;
}

uint64_t SatProblem::conflicts() const {
  return backend_->conflicts;
}

int SatProblem::numberOf(Literal literal) const {
  const auto found =
      std::ranges::lower_bound(residue_.open, literal.candidate.rank(), {}, &Candidate::rank);
  const int variable = static_cast<int>(found - residue_.open.begin()) + 1;
  return literal.holds ? variable : -variable;
}

}  // namespace sudoku
