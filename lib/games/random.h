// Random numbers that are the same with every compiler and library, which the standard
// distributions are not.
#pragma once

#include <cstdint>

namespace bokgi {

// The SplitMix64 generator.
class Random {
 public:
  // Each stream of a seed is independent of the others, so games can be made in any order.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(Mix(Mix(seed) + stream)) {}

  std::uint64_t Next() { return Mix(state_ += 0x9e3779b97f4a7c15); }

  // From 0 to count - 1.
  int Below(std::size_t count) { return static_cast<int>((Next() >> 32U) * count >> 32U); }

  double Between(double low, double high) {
    return low + (high - low) * (static_cast<double>(Next() >> 11U) * 0x1p-53);
  }

  // Bell-shaped about 0, with a standard deviation of 1.
  double Error() {
    double sum = 0;
    for (int i = 0; i < 3; ++i) sum += Between(-1, 1);
    return sum;
  }

  template <typename Items>
  auto Pick(const Items& items) {
    return items[static_cast<std::size_t>(Below(items.size()))];
  }

 private:
  static std::uint64_t Mix(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111eb;
    return value ^ (value >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace bokgi
