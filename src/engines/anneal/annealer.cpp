#include "engines/anneal/annealer.h"

#include <bit>
#include <cassert>
#include <numeric>
#include <utility>

namespace sudoku {
namespace {

using Block = ExactCover::Block;

// A word for each candidate of a block. Comparing two gives -1 where true, and 0 elsewhere.
using Words = int16_t __attribute__((vector_size(2 * Block::kSize)));
static_assert(kMaxSize * kMaxSize + Block::kOthers <= INT16_MAX);

constexpr Words kBitOfEach = {1, 2, 4, 8, 16, 32, 64, 128};
constexpr Words kHighBitOfEach = {0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, INT16_MIN};

// No two of the words may share a bit.
unsigned mergeAll(const Words& words) {
  const auto halves = std::bit_cast<std::array<uint64_t, 2>>(words);
  return (halves[0] | halves[1]) * 0x0001'0001'0001'0001 >> 48;
}

// For each byte, how many bits it has and where they are.
struct SetBits {
  uint8_t count;
  std::array<uint8_t, Block::kSize> places;
};
constexpr auto kSetBits = [] {
  std::array<SetBits, 256> table = {};
  for (int byte = 0; byte < 256; ++byte) {
    for (uint8_t bit = 0; bit < Block::kSize; ++bit) {
      if ((byte >> bit & 1) != 0) table[byte].places[table[byte].count++] = bit;
    }
  }
  return table;
}();

// Hands out a random word a few bits at a time.
class Dice {
 public:
  Dice() = default;
  explicit Dice(uint64_t bits) : bits_(bits) {}

  template <int kBits>
  uint32_t roll() {
    return std::exchange(bits_, bits_ >> kBits) & ((1U << kBits) - 1);
  }
  template <int kBits>
  size_t below(size_t end) {
    return roll<kBits>() * end >> kBits;
  }

 private:
  uint64_t bits_;
};

constexpr int kHeatBits = 16;
constexpr int kChanceBits = 12;

// A longer rest stirs the grid as heat does, and one of six rounds never lets it cool.
constexpr uint32_t kRoundsOfRest = 2;

}  // namespace

struct Annealer::Draw {
  Words fitting;  // a low bit for each candidate with `mostRivals`, a high one for each with none
  Words loneRivals;  // of the candidates that have just one
  Dice dice;
  const Block* block;
  int16_t mostRivals;
};

Annealer::Annealer(const ExactCover& cover, uint64_t seed)
    : cover_(cover),
      randomState_(seed << 48),
      thermostat_(cover),
      emptyCells_(cover.openCellCount()),
      thrownIn_(cover.candidateCount() + 1),
      owners_(cover.constraintCount()),
      placed_(cover.openCellCount() + 1),
      chances_(placed_.size()),
      uncovered_(cover.constraintCount()),
      positions_(cover.constraintCount()),
      uncoveredCount_(cover.constraintCount()) {
  std::iota(uncovered_.begin(), uncovered_.end(), 0);
  std::iota(positions_.begin(), positions_.end(), 0);
  // The spare places of a block thus have three rivals, and are never drawn.
  for (int i = 0; i < Block::kOthers; ++i) owners_.push_back(placed_.size() + i);
}

// A draw is a long chain of loads, each waiting for the one before. So several are made from the
// same state, stage by stage and without a branch, and the processor overlaps them. Their moves are
// made afterwards.
bool Annealer::step() {
  constexpr int kDrawsAtOnce = 4;  // more would often draw the same move
  const auto hotBelow = static_cast<uint32_t>(thermostat_.heat() * (1 << kHeatBits)) + 1;
  for (int draws = 0; draws < kDrawsPerStep && emptyCells_ > 0; draws += kDrawsAtOnce) {
    ++round_;
    std::array<Draw, kDrawsAtOnce> batch;
    for (Draw& draw : batch) pickBlock(draw);
    for (Draw& draw : batch) countRivals(draw, hotBelow);
    std::array<Move, kDrawsAtOnce> moves;
    size_t count = 0;
    for (Draw& draw : batch) count += pickMove(draw, moves[count]) ? 1 : 0;
    for (const Move move : std::span(moves).first(count)) make(move);
  }
  thermostat_.adjust(emptyCells_);
  assert((emptyCells_ == 0) == (uncoveredCount_ == 0));
  return emptyCells_ == 0;
}

Grid Annealer::solution() const {
  assert(emptyCells_ == 0);
  Grid grid = cover_.residue().solved;
  for (const uint32_t candidate : std::span(placed_).subspan(1)) {
    const auto [cell, digit] = cover_.residue().open[candidate];
    grid[cell] = digit;
  }
  return grid;
}

// A counter, scrambled by one wide multiplication.
[[gnu::always_inline]] inline uint64_t Annealer::random() {
  __extension__ using Wide = unsigned __int128;
  randomState_ += 0x9e3779b97f4a7c15;
  const Wide product = Wide{randomState_} * (randomState_ ^ 0xbf58476d1ce4e5b9);
  return static_cast<uint64_t>(product >> 64 ^ product);
}

[[gnu::always_inline]] inline void Annealer::pickBlock(Draw& draw) {
  draw.dice = Dice(random());
  const std::span<const Block> blocks =
      cover_.blocksOf(uncovered_[draw.dice.below<20>(uncoveredCount_)]);
  draw.block = &blocks[draw.dice.below<8>(blocks.size())];
  __builtin_prefetch(&draw.block->others);
  __builtin_prefetch(&draw.block->candidates);
}

[[gnu::always_inline]] inline void Annealer::countRivals(Draw& draw, uint32_t hotBelow) const {
  const auto ownersOf = [&](const std::array<uint32_t, Block::kSize>& constraints) {
    const auto at = [&](int i) { return static_cast<int16_t>(owners_[constraints[i]]); };
    return Words{at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)};
  };
  const Words a = ownersOf(draw.block->others[0]);
  const Words b = ownersOf(draw.block->others[1]);
  const Words c = ownersOf(draw.block->others[2]);
  const Words rivals = 3 + (a == 0) + ((b == 0) | (b == a)) + ((c == 0) | (c == a) | (c == b));
  draw.mostRivals = draw.dice.roll<kHeatBits>() < hotBelow ? 2 : 1;
  draw.loneRivals = (a | b | c) & (rivals == 1);
  draw.fitting = ((rivals == draw.mostRivals) & kBitOfEach) | ((rivals == 0) & kHighBitOfEach);
}

// Returns whether the draw has led to a move.
[[gnu::always_inline]] inline bool Annealer::pickMove(Draw& draw, Move& move) const {
  const unsigned bits = mergeAll(draw.fitting);
  const SetBits& fitting = kSetBits[bits >> Block::kSize != 0 ? bits >> Block::kSize : bits];
  const int pick = fitting.places[draw.dice.below<8>(fitting.count)];
  move = {draw.block->candidates[pick], draw.mostRivals};
  const float luck = static_cast<float>(draw.dice.roll<kChanceBits>()) / (1 << kChanceBits);
  const float bar = chances_[draw.loneRivals[pick]] * (luck * luck);
  const bool hasRested = round_ - thrownIn_[move.candidate] > kRoundsOfRest;
  return (fitting.count > 0) & hasRested & (cover_.chanceOf(move.candidate) >= bar);
}

// The rivals are counted again: moves have been made since the draw, and a variant's candidate can
// have more constraints than a block holds.
[[gnu::always_inline]] inline void Annealer::make(Move move) {
  const std::span<const uint32_t> constraints = cover_.constraintsOf(move.candidate);
  Owner highest = 0;
  Owner belowLowest = UINT16_MAX;  // nobody wraps round to this
  for (const uint32_t constraint : constraints) {
    highest = std::max(highest, owners_[constraint]);
    belowLowest = std::min<Owner>(belowLowest, owners_[constraint] - 1);
  }
  const Owner lowest = belowLowest + 1;
  if (lowest != highest) {
    const auto isThird = [&](uint32_t at) { return owners_[at] > lowest && owners_[at] < highest; };
    if (move.mostRivals < 2 || std::ranges::any_of(constraints, isThird)) return;
    throwOut(lowest);
    ++effort_.backtracks;
  }
  if (highest != 0) throwOut(highest);
  place(move.candidate);
  ++effort_.guesses;
}

[[gnu::always_inline]] inline void Annealer::place(uint32_t candidate) {
  const std::span<const uint32_t> constraints = cover_.constraintsOf(candidate);
  const Owner owner = constraints.front() + 1;
  placed_[owner] = candidate;
  chances_[owner] = cover_.chanceOf(candidate);
  for (const uint32_t constraint : constraints) {
    assert(owners_[constraint] == 0);
    owners_[constraint] = owner;
    const uint32_t last = uncovered_[--uncoveredCount_];
    const uint32_t position = positions_[constraint];
    uncovered_[position] = last;
    positions_[last] = position;
  }
  --emptyCells_;
}

[[gnu::always_inline]] inline void Annealer::throwOut(Owner rival) {
  thrownIn_[placed_[rival]] = round_;
  for (const uint32_t constraint : cover_.constraintsOf(placed_[rival])) {
    owners_[constraint] = 0;
    positions_[constraint] = uncoveredCount_;
    uncovered_[uncoveredCount_++] = constraint;
  }
  ++emptyCells_;
}

}  // namespace sudoku
