// Tries every stone at every angle and power, on the real physics.
#pragma once

#include <vector>

#include "bokgi/types.h"
#include "games/alkkagi/board.h"
#include "games/alkkagi/calls.h"
#include "games/alkkagi/physics.h"

namespace bokgi::alkkagi {

inline constexpr int kAngles = 720;  // from the x axis, anticlockwise
inline constexpr int kPowers = 20;

// The standard deviations of a person's release.
struct HandError {
  double degrees = 1.5;
  double pull = 0.25;
};

struct RatedShot {
  StoneId stone{};
  Fixed velocity{};
  Toll toll{};
  // Their stones less one's own, and 3 more or less for winning or losing the set.
  double value = 0;
  double expected = 0;  // the same on average, for an unsteady hand
};

// What each shot of one stone does: kPowers cells for each angle.
struct ShotMap {
  StoneId stone{};
  std::vector<Toll> tolls{};
};

struct ShotSearch {
  RatedShot best{};          // of those of the highest value, the surest
  RatedShot best_by_hand{};  // of the highest expected value
  std::vector<ShotMap> maps{};
};

double PullOfPower(int power);

// The side must have a stone.
ShotSearch SearchShots(const Layout& stones, Side side, Surface surface, HandError error);
RatedShot RateShot(const Layout& stones, int shooter, Fixed velocity, Surface surface,
                   HandError error);

}  // namespace bokgi::alkkagi
