#include "games/omok/pattern.h"

#include <bit>

namespace bokgi::omok {
namespace {

constexpr unsigned kCentre = 1U << kReach;

constexpr unsigned Span(int first, int length) { return ((1U << length) - 1) << first; }

constexpr bool OneBit(unsigned bits) { return bits != 0 && (bits & (bits - 1)) == 0; }

unsigned ThreePointsIn(Window window) {
  const unsigned own = window.own | kCentre;
  unsigned points = 0;
  for (int first = kReach - 3; first <= kReach; ++first) {
    const unsigned four = Span(first, 4);
    const unsigned room = Span(first - 1, 6);
    // An own stone just outside the room would turn that end's five into an overline.
    const unsigned around = Span(first - 2, 8) & ~four;
    if ((window.blocked & room) == 0 && (own & around) == 0 && OneBit(four & ~own)) {
      points |= four & ~own;
    }
  }
  return points;
}

}  // namespace

unsigned RowIn(Window window) {
  const unsigned own = window.own | kCentre;
  const int above = std::countr_one(own >> kReach);
  const int below = std::countl_one(own << (32 - kReach));
  return Span(kReach - below, below + above);
}

std::array<unsigned, 2> FoursIn(Window window, bool exact) {
  const unsigned own = window.own | kCentre;
  std::array<unsigned, 2> fours{};
  for (int first = kReach - 4; first <= kReach; ++first) {
    const unsigned five = Span(first, 5);
    if ((window.blocked & five) != 0 || !OneBit(five & ~own)) continue;
    if (exact && (own & Span(first - 1, 7) & ~five) != 0) continue;
    // A straight four is met twice, with the same stones.
    const unsigned stones = five & own;
    fours[fours[0] == 0 || fours[0] == stones ? 0 : 1] = stones;
  }
  return fours;
}

Pattern::Pattern(Window window) {
  const int row = std::popcount(RowIn(window));
  const auto [one, another] = FoursIn(window, /*exact=*/true);
  const unsigned fours = (one != 0 ? 1U : 0U) + (another != 0 ? 1U : 0U);
  bits_ = static_cast<std::uint16_t>(ThreePointsIn(window) | fours << kFoursShift |
                                     (row == 5 ? kFive : 0U) | (row > 5 ? kOverline : 0U));
}

const PatternTable& PatternTable::Get() {
  static const PatternTable table;
  return table;
}

PatternTable::PatternTable() {
  for (unsigned bits = 0; bits <= kWindowMask; ++bits) {
    unsigned digits = 0;
    for (int bit = kWindow - 1; bit >= 0; --bit) {
      if (bit != kReach) digits = 3 * digits + (bits >> bit & 1U);
    }
    ternary_[bits] = static_cast<std::uint16_t>(digits);
  }
  for (unsigned own = 0; own <= kWindowMask; ++own) {
    if ((own & kCentre) != 0 || std::popcount(own) < 2) continue;
    const unsigned rest = kWindowMask & ~own & ~kCentre;
    for (unsigned blocked = rest;; blocked = (blocked - 1) & rest) {
      patterns_[ternary_[own] + 2U * ternary_[blocked]] = Pattern({own, blocked});
      if (blocked == 0) break;
    }
  }
}

}  // namespace bokgi::omok
