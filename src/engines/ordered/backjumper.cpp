#include "engines/ordered/backjumper.h"

#include <cassert>

namespace sudoku {
namespace {

// Up to here the whole puzzle is encoded once, and all that is learned is kept. Larger ones are
// encoded afresh near the trouble, since CaDiCaL cannot fill a large open grid.
constexpr int kLargestEncodedWhole = 25;

constexpr int kFirstConflictLimit = 2000;
constexpr int kMostDoublings = 16;

}  // namespace

Backjumper::Backjumper(Shape shape, ResidueAt residueAt, bool wantsOne, const Stop& stop)
    : shape_(shape), residueAt_(std::move(residueAt)), wantsOne_(wantsOne), stop_(stop) {}

size_t Backjumper::hopelessLength(const Path& path) {
  size_t hopeless = path.size();
  size_t reach = shape_.size() <= kLargestEncodedWhole ? path.size() : shape_.size() / 2;
  const int endCell = endCellFor(path);
  if (endCell != endCell_) problem_.reset();
  while (hopeless > 0) {
    const size_t length = hopeless - 1;
    if (!problem_ || length < base_ + asserted_) {
      encode(path, length - std::min(length, reach), endCell);
      reach *= 2;
    }
    const size_t start = base_ + asserted_;
    const auto assumed = std::span(path.literals).subspan(start, length - start);
    const auto verdict =
        problem_->solve(assumed, kFirstConflictLimit << std::min(failures_, kMostDoublings));
    if (verdict == SatProblem::Verdict::kRefuted) {
      hopeless = start + problem_->refutedPrefix(assumed);
      assert(hopeless <= length);
      continue;
    }
    if (verdict == SatProblem::Verdict::kSolvable && wantsOne_ && endCell == shape_.cellCount()) {
      for (const Literal literal : assumed) problem_->assertForGood(literal);
      asserted_ += assumed.size();
    }
    outOfMemory_ = problem_->ending() == Ending::kMemoryLimit;
    break;
  }
  failures_ = hopeless > lastHopeless_ + shape_.size() / 2 ? 0 : failures_ + 1;
  lastHopeless_ = hopeless;
  return hopeless;
}

void Backjumper::encode(const Path& path, size_t base, int endCell) {
  problem_.reset();  // before the next takes its memory
  problem_ = std::make_unique<SatProblem>(residueAt_(path.checkpoints[base]), endCell, stop_);
  base_ = base;
  asserted_ = 0;
  endCell_ = endCell;
}

// The trouble usually lies in the band being filled. Only if that does not help is all encoded.
int Backjumper::endCellFor(const Path& path) const {
  if (shape_.size() <= kLargestEncodedWhole || failures_ % 3 == 2) return shape_.cellCount();
  const int band = shape_.rowOf(path.literals.back().candidate.cell) / shape_.boxRows();
  return shape_.cellAt((band + 1) * shape_.boxRows(), 0);
}

}  // namespace sudoku
