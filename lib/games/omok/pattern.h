// What a stone makes along one line. Five points to each side settle it, so it is a table look-up.
#pragma once

#include <array>
#include <cstdint>

namespace bokgi::omok {

inline constexpr int kReach = 5;
inline constexpr int kWindow = 2 * kReach + 1;
inline constexpr unsigned kWindowMask = (1U << kWindow) - 1;

// Eleven points of a line, a bit each. The stone in question is bit kReach, and counts as placed.
struct Window {
  unsigned own = 0;
  unsigned blocked = 0;  // the other side's stones, and whatever is off the board
};

// Fours and threes are those that lead to exactly five.
class Pattern {
 public:
  Pattern() = default;
  explicit Pattern(Window window);

  bool five() const { return (bits_ & kFive) != 0; }
  bool overline() const { return (bits_ & kOverline) != 0; }
  int fours() const { return (bits_ & kFours) >> kFoursShift; }
  // The bits of the window at which one more stone makes a straight four. A line holds at most one
  // three, so two bits are two ways to extend the same three.
  unsigned three_points() const { return bits_ & kWindowMask; }
  bool empty() const { return bits_ == 0; }

 private:
  static constexpr int kFoursShift = kWindow;
  static constexpr std::uint16_t kFours = 3U << kFoursShift;
  static constexpr std::uint16_t kFive = 4U << kFoursShift;
  static constexpr std::uint16_t kOverline = 8U << kFoursShift;

  std::uint16_t bits_ = 0;
};

class PatternTable {
 public:
  static const PatternTable& Get();

  Pattern operator[](Window window) const {
    return patterns_[ternary_[window.own] + 2U * ternary_[window.blocked]];
  }

 private:
  static constexpr int kWindows = 59049;  // 3 to the power of the ten outer points

  PatternTable();

  // A window's outer bits, read as digits in base 3.
  std::array<std::uint16_t, kWindowMask + 1> ternary_{};
  std::array<Pattern, kWindows> patterns_{};
};

// The stones of each four that the window's centre is part of; 0 where there are fewer than two.
// With `exact`, a four that could only become an overline is none.
std::array<unsigned, 2> FoursIn(Window window, bool exact);

// The unbroken row of own stones through the centre.
unsigned RowIn(Window window);

}  // namespace bokgi::omok
