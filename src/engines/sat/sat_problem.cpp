#include "engines/sat/sat_problem.h"

#include <cadical.hpp>
#include <cassert>

#include "engines/sat/encoding.h"

namespace sudoku {
namespace {

// CaDiCaL does not tell its memory, and the process's own figure would depend on other puzzles. So
// it is estimated from the clauses, and only these shares of the limit are given out: the rest is
// for the tables that CaDiCaL builds while it simplifies.
constexpr double kShareForEncoding = 1000.0 / 2048;
constexpr double kShareForAllClauses = 1400.0 / 2048;

// Three times over, because collecting garbage copies clauses from one arena to another.
constexpr double bytesOfClause(size_t literals) {
  return 3 * (64 + 4 * static_cast<double>(literals));
}

constexpr int kSatisfiable = 10;
constexpr int kUnsatisfiable = 20;

}  // namespace

// Watches the limits from inside CaDiCaL's search.
class SatProblem::Backend : CaDiCaL::Terminator, CaDiCaL::Learner {
 public:
  Backend(const Stop& stop, IsMoot isMoot) : stop_(stop), isMoot_(std::move(isMoot)) {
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
    if (!ending && isMoot_ && isMoot_(conflicts)) ending = Ending::kStalled;
    if (!ending) ending = stop_.reason();
    return ending || mayBeFull();
  }

  // We hear of each clause that is learned but not of those that are dropped, so this only ever
  // overestimates, until recount() asks how many are left. That cannot be asked during a search.
  bool mayBeFull() const { return keptBytes_ > freeBytes; }
  void recount() {
    const double meanBytes = learnedBytes_ / static_cast<double>(std::max<uint64_t>(conflicts, 1));
    keptBytes_ = meanBytes * static_cast<double>(solver.redundant());
    if (!ending && keptBytes_ > 0.9 * freeBytes) ending = Ending::kMemoryLimit;
  }

  CaDiCaL::Solver solver;
  std::optional<Ending> ending;
  uint64_t conflicts = 0;
  double freeBytes = 0;  // for learned clauses

 private:
  // Older versions have no other way to read their statistics: each conflict offers one clause.
  bool learning(int size) override {
    ++conflicts;
    learnedBytes_ += bytesOfClause(size);
    keptBytes_ += bytesOfClause(size);
    return false;
  }
  void learn(int /*literal*/) override {}

  const Stop& stop_;
  IsMoot isMoot_;
  double learnedBytes_ = 0;
  double keptBytes_ = 0;
};

SatProblem::SatProblem(Residue residue, int endCell, const Stop& stop, IsMoot isMoot)
    : residue_(std::move(residue)), backend_(std::make_unique<Backend>(stop, std::move(isMoot))) {
  const Encoding encoding(residue_, endCell);
  residue_.open.resize(encoding.candidateCount());
  const auto mostBytes = static_cast<double>(stop.limits().bytes);
  const auto encodedBytes = static_cast<double>(encoding.estimatedBytes());
  if (encodedBytes > kShareForEncoding * mostBytes) {
    backend_->ending = Ending::kMemoryLimit;
    return;
  }
  backend_->freeBytes = kShareForAllClauses * mostBytes - encodedBytes;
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
  CaDiCaL::Solver& solver = backend_->solver;
  do {
    if (backend_->mayBeFull()) backend_->recount();
    if (backend_->terminate()) break;
    for (const Literal literal : assumed) solver.assume(numberOf(literal));
    solver.limit("conflicts", conflictLimit);
    const int result = solver.solve();
    if (result == kSatisfiable) return Verdict::kSolvable;
    if (result == kUnsatisfiable) return Verdict::kRefuted;
  } while (backend_->mayBeFull());
  return Verdict::kUndecided;
}

void SatProblem::assertForGood(Literal literal) {
  backend_->solver.add(numberOf(literal));
  backend_->solver.add(0);
}

Grid SatProblem::solution() const {
  Grid grid = residue_.solved;
  int variable = 0;
  for (const auto [cell, digit] : residue_.open) {
    if (backend_->solver.val(++variable) > 0) grid[cell] = digit;
  }
  return grid;
}

void SatProblem::forbid(const Grid& solution) {
  int variable = 0;
  for (const auto [cell, digit] : residue_.open) {
    ++variable;
    if (solution[cell] == digit) backend_->solver.add(-variable);
  }
  backend_->solver.add(0);
  backend_->freeBytes -= bytesOfClause(solution.cellCount() - residue_.solved.filledCount());
}

size_t SatProblem::refutedPrefix(std::span<const Literal> assumed) const {
  size_t length = assumed.size();
  while (length > 0 && !backend_->solver.failed(numberOf(assumed[length - 1]))) --length;
  return length;
}

std::optional<Ending> SatProblem::ending() const {
  return backend_->ending;
}

uint64_t SatProblem::conflicts() const {
  return backend_->conflicts;
}

int SatProblem::numberOf(Literal literal) const {
  const auto found =
      std::ranges::lower_bound(residue_.open, literal.candidate.rank(), {}, &Candidate::rank);
  assert(found != residue_.open.end() && found->rank() == literal.candidate.rank());
  const int variable = static_cast<int>(found - residue_.open.begin()) + 1;
  return literal.holds ? variable : -variable;
}

}  // namespace sudoku
