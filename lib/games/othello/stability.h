// Discs that can never be flipped.
#pragma once

#include "games/othello/board.h"

namespace bokgi::othello {

// Not all of them, but only such. On each of its four lines a stable disc has no empty square, or
// stands next to the edge or to another.
inline Bits StableDiscs(Bits own, Bits other) {
  constexpr Bits kTopAndBottom = 0xff000000000000ff;
  constexpr Bits kRim = kTopAndBottom | ~kInnerColumns;
  const Bits empty = ~(own | other);
  // The squares of those lines of one direction that have an empty square.
  const auto open = [empty](unsigned step, Bits may_rise, Bits may_fall) {
    Bits up = empty;
    Bits down = empty;
    for (unsigned stride = step; stride <= 4 * step; stride *= 2) {
      up |= may_rise & up << stride;
      down |= may_fall & down >> stride;
      may_rise &= may_rise << stride;
      may_fall &= may_fall >> stride;
    }
    return up | down;
  };
  constexpr Bits kNotA = 0xfefefefefefefefe;
  constexpr Bits kNotH = 0x7f7f7f7f7f7f7f7f;
  const Bits across = ~open(1, kNotA, kNotH) | ~kInnerColumns;
  const Bits upright = ~open(8, ~Bits{0}, ~Bits{0}) | kTopAndBottom;
  const Bits falling = ~open(9, kNotA, kNotH) | kRim;
  const Bits rising = ~open(7, kNotH, kNotA) | kRim;
  for (Bits stable = 0;;) {
    const auto beside = [stable](unsigned step) { return stable << step | stable >> step; };
    const Bits more = own & (across | beside(1)) & (upright | beside(8)) & (falling | beside(9)) &
                      (rising | beside(7));
    if (more == stable) return stable;
    stable = more;
  }
}

}  // namespace bokgi::othello
