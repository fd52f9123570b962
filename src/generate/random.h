#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>

namespace sudoku {

// SplitMix64. The standard library's shuffles and distributions differ between versions, and a
// seed must give the same puzzles everywhere.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  // An unrelated sequence for each index.
  Random branch(uint64_t index) const { return Random(mix(mix(state_) + index)); }

  int below(int end) {
    state_ += 0x9e3779b97f4a7c15;
    return static_cast<int>((mix(state_) >> 32) * end >> 32);
  }

  // Fills `numbers` with 0, 1, 2 and so on, in a random order.
  template <class Number>
  void permute(std::span<Number> numbers) {
    std::iota(numbers.begin(), numbers.end(), 0);
    for (int i = static_cast<int>(numbers.size()) - 1; i > 0; --i) {
      std::swap(numbers[i], numbers[below(i + 1)]);
    }
  }

 private:
  static uint64_t mix(uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
  }

  uint64_t state_;
};

}  // namespace sudoku
